"""JSON that is nearly right, since that gets furthest."""

from msgspec import inspect

ODD = (
    *(None, True, False, 0, -1, 11, 255, 2**31, 2**63, -(2**63) - 1, 10**400),
    *(0.5, 1.0, -0.0, 5e-324, 1e308, float("inf"), float("nan")),
    *("", " ", "0", "\0", "\n", "\ud800", "\u202e", "x" * 3000, "İß", "٣", "²", "🎲", "`"),
    *("seat-0", "seat-٣", "seat-²", "seat-" + "9" * 5000, "<seat-99>", "<seat-1>", "{0}%s", "../"),
    *([], [[]], [1, 1], [None], list(range(300)), {}, {"": {}}, {"type": "undo"}),
)


def words_in(value):
    """The keys and the short strings in some JSON: the names of pads, cards, rules and so on."""
    if isinstance(value, dict):
        value = [*value, *value.values()]
    if isinstance(value, list):
        return {word for item in value for word in words_in(item)}
    return {value} if isinstance(value, str) and " " not in value else set()


def plausible(kind, words, chance):
    """A value of an inspected type, with small numbers and with text from `words`."""
    match kind:
        case inspect.Metadata():
            return plausible(kind.type, words, chance)
        case inspect.UnionType():
            return plausible(chance.choice(kind.types), words, chance)
        case inspect.StructType():
            fields = [field for field in kind.fields if field.required or chance.random() < 0.4]
            body = {field.encode_name: plausible(field.type, words, chance) for field in fields}
            return body | {kind.tag_field: kind.tag} if kind.tag else body
        case inspect.VarTupleType():
            return [plausible(kind.item_type, words, chance) for _ in range(chance.randrange(4))]
        case inspect.DictType():
            return {chance.choice(words): plausible(kind.value_type, words, chance)}
        case inspect.LiteralType():
            return chance.choice(kind.values)
        case inspect.EnumType():
            return chance.choice(list(kind.cls)).value
    choices = {
        inspect.StrType: words,
        inspect.BoolType: (True, False),
        inspect.NoneType: (None,),
        inspect.FloatType: (0, 0.1, 1, 10),
    }
    return chance.choice(choices.get(type(kind), range(7)))


def mutated(value, chance, odd=ODD):
    """A copy with one part replaced, dropped or doubled."""
    if not (isinstance(value, dict | list) and value) or chance.random() < 0.05:
        return chance.choice(odd)
    copy = value.copy()
    key = chance.choice(list(copy) if isinstance(copy, dict) else range(len(copy)))
    roll = chance.random()
    if roll < 0.8:
        copy[key] = mutated(copy[key], chance, odd)
    elif roll < 0.9:
        del copy[key]
    elif isinstance(copy, dict):
        copy[str(chance.choice(odd))] = copy[key]
    else:
        copy.append(copy[key])
    return copy


def scrambled(data, chance):
    """Bytes with a short stretch overwritten, cut out or repeated, or with the end cut off."""
    at, length = chance.randrange(len(data) + 1), chance.choice([1, 1, 2, 8, 64])
    head, middle, tail = data[:at], data[at : at + length], data[at + length :]
    noise = chance.randbytes(len(middle))
    return head + chance.choice([noise + tail, noise + tail, tail, middle * 2 + tail, b""])
