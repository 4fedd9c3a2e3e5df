// Hands each access to the part that it concerns, and plays the parts that need only say "ready".
#include "chip.h"

enum {
  RSTC_RCAUSE = 0x40000c00,
  OSCCTRL_STATUS = 0x40001010,
  OSCCTRL_DPLL0_STATUS = 0x40001040,
  OSCCTRL_DPLL1_STATUS = 0x40001054,
  OSC32KCTRL_STATUS = 0x4000140c,
  SUPC_STATUS = 0x4000180c,
  GCLK = 0x40001c00,  // From here on, bit 0 of a peripheral's first register resets it.
  USB_SYNCBUSY = 0x41000002,
  NVMCTRL = 0x41004000,  // But for this one.
  CMCC_CTRL = 0x41006008,
  CMCC_SR = 0x4100600c,
  TRNG_INTFLAG = 0x4200280a,
  TRNG_DATA = 0x42002820,
  DAC_INTFLAG = 0x43002406,
  DAC_STATUS = 0x43002407,
};
enum { PERIPHERAL_BYTES = 0x400, BRIDGES = 4, BRIDGE_BYTES = 0x40000 };
enum { CAUSE_POWER_ON = 0x01, CAUSE_SOFTWARE = 0x40 };
enum { SUPPLY_READY = 0x505, DAC_BUFFERS_EMPTY = 0x0c, DAC_READY = 0x0f };

bool was_reset_by_software;
u32 fixed_random;  // If it is not 0, the random number generator gives nothing else.

static u8 registers[BRIDGES][BRIDGE_BYTES];
static u32 random_state = 12345, usb_is_syncing;

u8 *register_at(u32 address) { return &registers[address >> 24 & 3][address % BRIDGE_BYTES]; }

static u32 next_random(void) {
  random_state ^= random_state << 13;
  random_state ^= random_state >> 17;
  random_state ^= random_state << 5;
  return fixed_random ? fixed_random : random_state;
}

u32 bus_read(u32 address, u32 size) {
  u32 value = 0;
  if (clock_read(address, &value) || dma_read(address, &value) || pins_read(address, &value) ||
      panel_read(address, &value) || storage_read(address, &value))
    return value;
  switch (address) {
  case RSTC_RCAUSE: return was_reset_by_software ? CAUSE_SOFTWARE : CAUSE_POWER_ON;
  case OSCCTRL_STATUS:
  case OSCCTRL_DPLL0_STATUS:
  case OSCCTRL_DPLL1_STATUS:
  case OSC32KCTRL_STATUS: return ~0u;  // Every oscillator is ready.
  case SUPC_STATUS: return SUPPLY_READY;
  case USB_SYNCBUSY: return usb_is_syncing ^= 1;  // The driver waits for it to rise, then to fall.
  case CMCC_SR: return REGISTER_32(CMCC_CTRL) & 1;
  case TRNG_INTFLAG: return 1;
  case TRNG_DATA: return next_random();
  case DAC_INTFLAG: return DAC_BUFFERS_EMPTY;
  case DAC_STATUS: return DAC_READY;
  }
  memcpy(&value, register_at(address), size);
  return value;
}

void bus_write(u32 address, u32 size, u32 value) {
  if (clock_write(address, value) || dma_write(address, value) || pins_write(address, value) ||
      panel_write(address, value) || storage_write(address, value))
    return;
  bool can_reset = address % PERIPHERAL_BYTES == 0 && address >= GCLK && address != NVMCTRL;
  if (can_reset && value & 1) memset(register_at(address), 0, PERIPHERAL_BYTES);
  else memcpy(register_at(address), &value, size);
}

void bus_reset(void) {
  memset(registers, 0, sizeof registers);
  clock_reset();
  dma_reset();
  pins_reset();
  storage_reset();
}
