// Runs the processor: power, reset, sleep and interrupts, and what Python watches it by.
#include <unicorn/unicorn.h>

#include "chip.h"

enum { VECTORS = 0x4000 };    // The firmware starts here, after the bootloader's place.
enum { RETURN_TO = 0x100 };   // A call from outside ends by jumping here, where there is no code.
enum { CALIBRATION_BASE = 0x00800000, CALIBRATION_BYTES = 0x8000 };
enum { BACKUP_RAM_BASE = 0x47000000, BACKUP_RAM_BYTES = 0x2000, PERIPHERALS_BYTES = 0x4000000 };
#define SYSTEM_BASE 0xe0000000u
enum { SYSTEM_BYTES = 0x100000, NVIC_ISER = 0xe100, NVIC_ICER = 0xe180, NVIC_BYTES = 32 };
enum { SCB_ICSR = 0xed04, SCB_AIRCR = 0xed0c, RESET_REQUEST = 1 << 2 };
enum { NO_INTERRUPT = -1, RTC_INTERRUPT = 11, FIRST_EVENT_INTERRUPT = 36, EXCEPTIONS = 16 };
enum { THUMB = 1, THUMB_STATE = 1 << 24, EXCEPTION_FRAME_BYTES = 104, EXCEPTION_INSTRUCTIONS = 17 };
enum { FRAMES_KEPT = 1 << 16, CONSOLE_BYTES = 1 << 20 };
#define PAGE_ALIGNED __attribute__((aligned(4096)))

u8 flash[FLASH_BYTES] PAGE_ALIGNED, ram[RAM_BYTES] PAGE_ALIGNED, drive[DRIVE_BYTES] PAGE_ALIGNED;
u64 instructions, waited_ns, slept_ns, resets;
u64 profile[FLASH_BYTES / 2];  // Instructions run, by the address of the block that they are in.
u64 console_length, frame_count;
char console[CONSOLE_BYTES];
struct FrameEnd {
  u64 elapsed_ns, slept_ns, pixels_sent, last_pixel_ns, erases, writing_ns, resets;
} frame_ends[FRAMES_KEPT];

static uc_engine *cpu;
static uc_context *at_reset, *interrupted;
static u8 system_registers[SYSTEM_BYTES], block_lengths[FLASH_BYTES / 2];
static u32 enabled_interrupts[NVIC_BYTES / 4];
static u64 next_event_ns, deadline_ns;
static int serving = NO_INTERRUPT;
static bool is_asleep, was_stopped, is_calling, has_pending, wants_reset;

static u32 get(int name) {
  u32 value;
  uc_reg_read(cpu, name, &value);
  return value;
}

static void set(int name, u32 value) { uc_reg_write(cpu, name, &value); }

static u32 vector(int number) { return ((u32 *)(flash + VECTORS))[number]; }

static bool is_enabled(int interrupt) {
  return enabled_interrupts[interrupt / 32] >> interrupt % 32 & 1;
}

static int pending_interrupt(void) {
  if (clock_interrupts() && is_enabled(RTC_INTERRUPT)) return RTC_INTERRUPT;
  for (int i = 0; i < EVENT_INTERRUPTS; i++)
    if (dma_interrupts(i) && is_enabled(FIRST_EVENT_INTERRUPT + i))
      return FIRST_EVENT_INTERRUPT + i;
  return NO_INTERRUPT;
}

static u64 earlier(u64 one, u64 other) { return one < other ? one : other; }

static void catch_up(void) {
  next_event_ns = earlier(deadline_ns, earlier(clock_catch_up(), dma_catch_up()));
  has_pending = pending_interrupt() != NO_INTERRUPT;
}

void schedule(void) { next_event_ns = 0; }

void stop_now(void) { deadline_ns = next_event_ns = 0; }

void skip_to(u64 time_ns) {
  u64 end = earlier(time_ns, next_event_ns);
  if (end > elapsed_ns()) waited_ns += end - elapsed_ns();
}

static u32 count_instructions(u32 address, u32 size) {
  u32 count = 0;
  for (u32 end = address + size; address < end; count++) {
    bool is_wide = *(u16 *)(flash + address) >> 11 >= 0x1d;
    address += is_wide ? 4 : 2;
  }
  return count;
}

static bool must_stop(void) {
  if (elapsed_ns() >= next_event_ns) {
    catch_up();
    if (wants_reset || elapsed_ns() >= deadline_ns) return true;
  }
  return has_pending && !get(UC_ARM_REG_PRIMASK);
}

// Before each straight run of instructions. Most of the host's time passes through here.
static void on_block(uc_engine *engine, u64 address, u32 size, void *unused) {
  if (is_calling) return;
  if (serving == NO_INTERRUPT && must_stop()) {
    was_stopped = true;
    uc_emu_stop(cpu);
  } else if (address < FLASH_BYTES) {
    u32 count = block_lengths[address / 2];
    if (!count) count = count_instructions(address, size);
    if (count <= UINT8_MAX) block_lengths[address / 2] = count;
    instructions += count;
    profile[address / 2] += count;
  }
}

static void on_print(uc_engine *engine, u64 address, u32 size, void *unused) {
  u32 text = get(UC_ARM_REG_R0), length = get(UC_ARM_REG_R1);
  if (console_length + length > CONSOLE_BYTES) return;
  memcpy(console + console_length, memory_at(text), length);
  console_length += length;
}

static void on_frame_end(uc_engine *engine, u64 address, u32 size, void *unused) {
  frame_ends[frame_count++ % FRAMES_KEPT] = (struct FrameEnd){
      elapsed_ns(), slept_ns, pixels_sent, last_pixel_ns, erases, writing_ns, resets};
}

static u64 read_peripheral(uc_engine *engine, u64 offset, unsigned size, void *unused) {
  return bus_read(PERIPHERALS_BASE + offset, size);
}

static void write_peripheral(uc_engine *engine, u64 offset, unsigned size, u64 value,
                             void *unused) {
  bus_write(PERIPHERALS_BASE + offset, size, value);
}

static u64 read_system(uc_engine *engine, u64 offset, unsigned size, void *unused) {
  u32 value = 0;
  if (offset - NVIC_ISER < NVIC_BYTES) return enabled_interrupts[(offset - NVIC_ISER) / 4];
  if (offset == SCB_ICSR) return serving == NO_INTERRUPT ? 0 : EXCEPTIONS + serving;
  memcpy(&value, system_registers + offset, size);
  return value;
}

static void write_system(uc_engine *engine, u64 offset, unsigned size, u64 value, void *unused) {
  if (offset - NVIC_ISER < NVIC_BYTES) enabled_interrupts[(offset - NVIC_ISER) / 4] |= value;
  else if (offset - NVIC_ICER < NVIC_BYTES) enabled_interrupts[(offset - NVIC_ICER) / 4] &= ~value;
  else if (offset == SCB_AIRCR && value & RESET_REQUEST) wants_reset = true;
  else memcpy(system_registers + offset, &value, size);
  schedule();
}

// As an interrupt would: below the stack in use, and leaving every register as it was.
static u32 interrupt_with(u32 function, u32 first, u32 second) {
  uc_context_save(cpu, interrupted);
  set(UC_ARM_REG_SP, (get(UC_ARM_REG_SP) - EXCEPTION_FRAME_BYTES) & ~7);
  set(UC_ARM_REG_LR, RETURN_TO | THUMB);
  set(UC_ARM_REG_EPSR, THUMB_STATE);
  set(UC_ARM_REG_R0, first);
  set(UC_ARM_REG_R1, second);
  uc_emu_start(cpu, function | THUMB, RETURN_TO, 0, 0);
  u32 result = get(UC_ARM_REG_R0);
  uc_context_restore(cpu, interrupted);
  return result;
}

static void serve(int interrupt) {
  is_asleep = false;
  serving = interrupt;
  interrupt_with(vector(EXCEPTIONS + interrupt), 0, 0);
  serving = NO_INTERRUPT;
  instructions += EXCEPTION_INSTRUCTIONS;
}

// RAM and the picture on the panel outlast a reset, as on the board.
static void reset(bool by_software) {
  was_reset_by_software = by_software;
  is_asleep = wants_reset = false;
  memset(system_registers, 0, sizeof system_registers);
  memset(enabled_interrupts, 0, sizeof enabled_interrupts);
  bus_reset();
  uc_context_restore(cpu, at_reset);
  set(UC_ARM_REG_SP, vector(0));
  set(UC_ARM_REG_PC, vector(1));
}

static void map_memory(void) {
  enum { DATA = UC_PROT_READ | UC_PROT_WRITE };  // Unicorn writes faster where no code can be.
  uc_mem_map_ptr(cpu, 0, FLASH_BYTES, UC_PROT_ALL, flash);
  uc_mem_map_ptr(cpu, DRIVE_BASE, DRIVE_BYTES, DATA, drive);
  uc_mem_map_ptr(cpu, RAM_BASE, RAM_BYTES, DATA, ram);
  uc_mem_map(cpu, CALIBRATION_BASE, CALIBRATION_BYTES, DATA);
  uc_mem_map(cpu, BACKUP_RAM_BASE, BACKUP_RAM_BYTES, DATA);
  uc_mmio_map(cpu, PERIPHERALS_BASE, PERIPHERALS_BYTES, read_peripheral, NULL, write_peripheral,
              NULL);
  uc_mmio_map(cpu, SYSTEM_BASE, SYSTEM_BYTES, read_system, NULL, write_system, NULL);
}

// The rest is called from Python.

// The two functions are the firmware's: the one that prints, and the one that ends a frame.
void create(u32 print_function, u32 frame_function) {
  uc_hook hook;
  memset(flash, 0xff, FLASH_BYTES);
  memset(drive, 0xff, DRIVE_BYTES);
  uc_open(UC_ARCH_ARM, UC_MODE_THUMB | UC_MODE_MCLASS, &cpu);
  uc_ctl_set_cpu_model(cpu, UC_CPU_ARM_CORTEX_M4);
  map_memory();
  uc_hook_add(cpu, &hook, UC_HOOK_BLOCK, on_block, NULL, 1, 0);
  uc_hook_add(cpu, &hook, UC_HOOK_CODE, on_print, NULL, print_function, print_function);
  uc_hook_add(cpu, &hook, UC_HOOK_CODE, on_frame_end, NULL, frame_function, frame_function);
  uc_context_alloc(cpu, &interrupted);
  uc_context_alloc(cpu, &at_reset);
  uc_context_save(cpu, at_reset);
}

void power_off(void) { storage_reset(); }

void power_on(void) {
  memset(ram, 0, RAM_BYTES);
  panel_power_on();
  reset(false);
}

u64 time_ns(void) { return elapsed_ns(); }

bool sleeps(void) { return is_asleep; }

// Returns 0, or the address of a fault.
u32 run(u64 ns) {
  for (deadline_ns = elapsed_ns() + ns; elapsed_ns() < deadline_ns;) {
    if (wants_reset) {
      resets++;
      reset(true);
    }
    catch_up();
    if (has_pending && !get(UC_ARM_REG_PRIMASK)) {
      serve(pending_interrupt());
    } else if (is_asleep && !has_pending) {
      slept_ns += next_event_ns - elapsed_ns();
    } else {
      was_stopped = false;
      if (uc_emu_start(cpu, get(UC_ARM_REG_PC) | THUMB, RETURN_TO, 0, 0))
        return get(UC_ARM_REG_PC) | THUMB;
      is_asleep = !was_stopped;  // Only the instruction that waits for an interrupt ends by itself.
    }
  }
  return 0;
}

// Runs one of the firmware's functions, outside time.
u32 call(u32 function, u32 first, u32 second) {
  u64 waited_before = waited_ns;
  is_calling = true;
  u32 result = interrupt_with(function, first, second);
  is_calling = false;
  waited_ns = waited_before;
  return result;
}
