"""Every sentence of the server's own."""

NEED_CODE = "Enter the table code first."
NEED_PIN = "That needs the staff PIN."
BAD_TOKEN = "This device is no longer signed in. Enter the table code again."
WRONG_CODE = "That code is not right."
TOO_MANY_GUESSES = "Too many wrong codes. Wait a minute, then try again."
CROSS_SITE = "Requests must come from the rig's own pages."
TOO_MANY_STREAMS = "Too many screens are watching. This one will try again."
BROKEN = "Something went wrong inside the rig, and it has been logged. Try again."
NO_SUCH_SEAT = "This table has no such seat."
ONE_OF_UID_OR_UIDS = "Give “uid”, which may be null, or “uids”."
NO_SPEAKER = "This rig has no speaker that works."
SAMPLE_LINE = "Knock, knock. This is how loud the table will be."
SAMPLE_IN_GAME = "A game is being played, so the table will not speak out of turn."

HTTP_ERRORS = {
    404: "There is nothing at this address.",
    405: "This address does not take that kind of request.",
    413: "That request is too big: the limit is 64 KB.",
}
BAD_REQUEST = "The rig could not understand that request."
