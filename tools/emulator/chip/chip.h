// As much of a PyGamer as CircuitPython needs, register by register, around Unicorn's Cortex-M4.
// Addresses and bits are those of the SAM D5x data sheet. ../hardware.py is the Python side.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

typedef uint8_t u8;
typedef uint16_t u16;
typedef uint32_t u32;
typedef uint64_t u64;

enum { FLASH_BYTES = 0x80000, RAM_BYTES = 0x30000, DRIVE_BYTES = 0x800000 };
enum { DRIVE_BASE = 0x04000000, RAM_BASE = 0x20000000, PERIPHERALS_BASE = 0x40000000 };
#define NS_A_SECOND 1000000000ull
#define NEVER UINT64_MAX

extern u8 flash[FLASH_BYTES], ram[RAM_BYTES], drive[DRIVE_BYTES];

static inline u8 *memory_at(u32 address) {
  return address >= RAM_BASE ? ram + (address - RAM_BASE) : flash + address;
}

// Time is counted, never read from a clock, so that every run gives the same figures.
extern u64 instructions, waited_ns, slept_ns;

static inline u64 elapsed_ns(void) {
  return instructions * 35 / 3 + waited_ns + slept_ns;  // 1.4 cycles each, at 120 MHz.
}

// processor.c
void schedule(void);          // Call when a part's next event or interrupt may have changed.
void skip_to(u64 time_ns);    // Spares the host a loop that only waits. Stops at the next event.
void stop_now(void);          // Ends the present `run`.

// bus.c. A register that no part claims reads back what was last written to it.
extern bool was_reset_by_software;
u8 *register_at(u32 address);
u32 bus_read(u32 address, u32 size);
void bus_write(u32 address, u32 size, u32 value);
void bus_reset(void);

#define REGISTER_8(address) (*register_at(address))
#define REGISTER_16(address) (*(u16 *)register_at(address))
#define REGISTER_32(address) (*(u32 *)register_at(address))

// Each part's `read` and `write` return whether they dealt with the address.

// clock.c
bool clock_read(u32 address, u32 *value);
bool clock_write(u32 address, u32 value);
void clock_reset(void);
u64 clock_catch_up(void);  // Returns when it next needs to.
bool clock_interrupts(void);

// pins.c
bool pins_read(u32 address, u32 *value);
bool pins_write(u32 address, u32 value);
void pins_reset(void);
bool panel_expects_command(void);

// panel.c
extern u64 pixels_sent, last_pixel_ns;
bool panel_read(u32 address, u32 *value);
bool panel_write(u32 address, u32 value);
void panel_receive(u32 register_address, const u8 *bytes, u32 count);
void panel_power_on(void);

// dma.c
enum { EVENT_INTERRUPTS = 4 };
bool dma_read(u32 address, u32 *value);
bool dma_write(u32 address, u32 value);
void dma_reset(void);
u64 dma_catch_up(void);  // Returns when it next needs to.
bool dma_interrupts(int event_channel);

// storage.c
extern u64 erases, writing_ns;
bool storage_read(u32 address, u32 *value);
bool storage_write(u32 address, u32 value);
void storage_reset(void);
