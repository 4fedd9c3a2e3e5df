// The two ports of pins, the buttons' shift register, and the converters that read stick and cell.
#include "chip.h"

enum { PORT_A = 0x41008000, PORT_B = 0x41008080, PORT_BYTES = 0x80 };
// DIR and OUT are each followed by three registers that clear, set and toggle their bits.
enum { DIR = 0x00, OUT = 0x10, IN = 0x20, WRCONFIG = 0x28, PINCFG = 0x40 };
enum { CLEAR = 0x4, SET = 0x8, TOGGLE = 0xc };
enum { HALF_PORT = 16, PINCFG_BITS = 0x47, WRITES_PINCFG = 1 << 30 };
enum { I2C_PINS = 3 << 12 };  // Of port A. The board pulls them up.
enum { BUTTON_LATCH = 0, PANEL_DATA = 5, BUTTON_OUT = 30, BUTTON_CLOCK = 31 };  // Of port B.
enum { BUTTONS_SHIFTED = 8 };

enum {
  ADC0_INPUTCTRL = 0x43001c04,
  ADC0_INTFLAG = 0x43001c2e,
  ADC0_RESULT = 0x43001c40,
  ADC1_INPUTCTRL = 0x43002004,
  ADC1_INTFLAG = 0x4300202e,
  ADC1_RESULT = 0x43002040,
};
enum { INPUT_MASK = 0x1f, STICK_X_INPUT = 9, CONVERSION_NS = 10000 };
enum { SUPPLY_INPUT = 0x1a, SUPPLY_READING = 3378 };  // A quarter of 3.3 V, against 1 V.

u32 buttons;                    // A bit for each that is held, in the shift register's order.
u32 stick_x, stick_y, battery;  // Readings of twelve bits.

static struct Port {
  u32 direction, out;
} port_a, port_b;
static u32 shifts;

static bool is_high(int pin) { return port_b.out >> pin & 1; }

bool panel_expects_command(void) { return !is_high(PANEL_DATA); }

static u32 button_level(void) { return shifts < BUTTONS_SHIFTED && buttons >> shifts & 1; }

static u32 convert(u32 reading) {
  waited_ns += CONVERSION_NS;
  return reading;
}

static u32 stick(void) {
  return (REGISTER_16(ADC1_INPUTCTRL) & INPUT_MASK) == STICK_X_INPUT ? stick_x : stick_y;
}

static u32 battery_or_supply(void) {
  return (REGISTER_16(ADC0_INPUTCTRL) & INPUT_MASK) == SUPPLY_INPUT ? SUPPLY_READING : battery;
}

bool pins_read(u32 address, u32 *value) {
  switch (address) {
  case PORT_A + DIR: *value = port_a.direction; break;
  case PORT_A + OUT: *value = port_a.out; break;
  case PORT_A + IN: *value = (port_a.out & port_a.direction) | I2C_PINS; break;
  case PORT_B + DIR: *value = port_b.direction; break;
  case PORT_B + OUT: *value = port_b.out; break;
  case PORT_B + IN: *value = (port_b.out & port_b.direction) | button_level() << BUTTON_OUT; break;
  case ADC0_INTFLAG:
  case ADC1_INTFLAG: *value = 1; break;
  case ADC0_RESULT: *value = convert(battery_or_supply()); break;
  case ADC1_RESULT: *value = convert(stick()); break;
  default: return false;
  }
  return true;
}

static u32 changed(u32 bits, u32 operation, u32 value) {
  switch (operation) {
  case CLEAR: return bits & ~value;
  case SET: return bits | value;
  case TOGGLE: return bits ^ value;
  default: return value;
  }
}

// Sets up any of half a port's pins at once, which is how they are let go when a program ends.
static void configure(u32 port_address, u32 value) {
  u32 first = value >> 31 ? HALF_PORT : 0;
  for (u32 pin = 0; pin < HALF_PORT; pin++)
    if (value & WRITES_PINCFG && value >> pin & 1)
      REGISTER_8(port_address + PINCFG + first + pin) = value >> HALF_PORT & PINCFG_BITS;
}

bool pins_write(u32 address, u32 value) {
  u32 offset = address % PORT_BYTES;
  if (address < PORT_A || address >= PORT_B + PORT_BYTES) return false;
  if (offset == WRCONFIG) configure(address - offset, value);
  if (offset >= IN) return false;
  struct Port *port = address < PORT_B ? &port_a : &port_b;
  bool clock_was_high = is_high(BUTTON_CLOCK);
  if (offset < OUT) port->direction = changed(port->direction, offset - DIR, value);
  else port->out = changed(port->out, offset - OUT, value);
  if (!is_high(BUTTON_LATCH)) shifts = 0;
  else if (is_high(BUTTON_CLOCK) && !clock_was_high) shifts++;
  return true;
}

void pins_reset(void) { port_a = port_b = (struct Port){0}; }
