"""Names from the NXP MFRC522 datasheet: registers and bits (section 9), commands (10.3)."""

from enum import IntEnum


class Reg(IntEnum):
    COMMAND = 0x01
    COM_IRQ = 0x04
    DIV_IRQ = 0x05
    ERROR = 0x06
    FIFO_DATA = 0x09
    FIFO_LEVEL = 0x0A
    CONTROL = 0x0C
    BIT_FRAMING = 0x0D
    COLL = 0x0E
    MODE = 0x11
    TX_MODE = 0x12
    RX_MODE = 0x13
    TX_CONTROL = 0x14
    TX_ASK = 0x15
    CRC_HIGH = 0x21
    CRC_LOW = 0x22
    RF_CFG = 0x26
    T_MODE = 0x2A
    T_PRESCALER = 0x2B
    T_RELOAD_HIGH = 0x2C
    T_RELOAD_LOW = 0x2D
    VERSION = 0x37


class Command(IntEnum):
    IDLE = 0x0
    CALC_CRC = 0x3
    NO_CHANGE = 0x7
    TRANSCEIVE = 0xC
    AUTHENTICATE = 0xE
    SOFT_RESET = 0xF


# Registers that are not listed reset to zero.
RESET_VALUES: dict[int, int] = {
    Reg.COMMAND: 0x20,
    Reg.COM_IRQ: 0x14,
    Reg.CONTROL: 0x10,
    Reg.COLL: 0xA0,
    Reg.MODE: 0x3F,
    Reg.TX_CONTROL: 0x80,
    Reg.CRC_HIGH: 0xFF,
    Reg.CRC_LOW: 0xFF,
    Reg.RF_CFG: 0x48,
    # These only hold what is written to them.
    0x02: 0x80,  # ComIEn
    0x07: 0x21,  # Status1
    0x0B: 0x08,  # WaterLevel
    0x16: 0x10,  # TxSel
    0x17: 0x84,  # RxSel
    0x18: 0x84,  # RxThreshold
    0x19: 0x4D,  # Demod
    0x1C: 0x62,  # MfTx
    0x1F: 0xEB,  # SerialSpeed
    0x24: 0x26,  # ModWidth
    0x27: 0x88,  # GsN
    0x28: 0x20,  # CWGsP
    0x29: 0x20,  # ModGsP
}
READ_ONLY = (Reg.ERROR, Reg.CRC_HIGH, Reg.CRC_LOW, Reg.VERSION)

# The SPI address byte (8.1.2.3)
READ = 0x80

# Command
RECEIVER_OFF = 0x20
POWER_DOWN = 0x10
COMMAND_BITS = 0x0F

# ComIrq and DivIrq
SET_MARKED = 0x80
TX_IRQ = 0x40
RX_IRQ = 0x20
ERROR_IRQ = 0x02
TIMER_IRQ = 0x01
CRC_IRQ = 0x04

# Error
OVERFLOW = 0x10
COLLISION = 0x08
CRC_ERROR = 0x04
PARITY_ERROR = 0x02

# FIFOLevel
FLUSH = 0x80

# Control and BitFraming
STOP_TIMER = 0x80
START_TIMER = 0x40
START_SEND = 0x80
LAST_BITS = 0x07

# Coll
KEEP_BITS_AFTER_COLLISION = 0x80
POSITION_INVALID = 0x20

# Mode: the preset that bits 1-0 choose
CRC_PRESETS = (0x0000, 0x6363, 0xA671, 0xFFFF)

# TxMode and RxMode
CRC_ENABLED = 0x80
ABOVE_106_KBAUD = 0x70

# TxControl and TxASK
ANTENNA = 0x03
FULL_MODULATION = 0x40

# TMode
TIMER_AUTO = 0x80
PRESCALER_HIGH = 0x0F
