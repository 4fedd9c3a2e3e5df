// The real-time counter, which gives CircuitPython its time, its tick and its alarm for sleeping.
#include "chip.h"

enum {
  RTC_INTENCLR = 0x40002408,
  RTC_INTENSET = 0x4000240a,
  RTC_INTFLAG = 0x4000240c,
  RTC_COUNT = 0x40002418,
  RTC_COMP0 = 0x40002420,
};
enum { TICK = 1 << 2, ALARM = 1 << 8 };  // Interrupts.
enum { COUNTS_A_SECOND = 16384, COUNTS_A_TICK = 16 };
// Reads so close together, so many times over, come from a loop that is waiting for the next count.
enum { SPIN_INSTRUCTIONS = 150, SPIN_READS = 6 };

static u64 started_ns, last_count, last_read_at;
static u32 enabled, flags, alarm_count, quick_reads;

static u64 count_now(void) { return (elapsed_ns() - started_ns) * COUNTS_A_SECOND / NS_A_SECOND; }

static u64 time_of(u64 count) {
  return started_ns + (count * NS_A_SECOND + COUNTS_A_SECOND - 1) / COUNTS_A_SECOND;
}

u64 clock_catch_up(void) {
  u64 count = count_now(), next = NEVER;
  if (count / COUNTS_A_TICK != last_count / COUNTS_A_TICK) flags |= TICK;
  if (last_count < alarm_count && count >= alarm_count) flags |= ALARM;
  last_count = count;
  if (enabled & TICK) next = (count / COUNTS_A_TICK + 1) * COUNTS_A_TICK;
  if (enabled & ALARM && count < alarm_count && alarm_count < next) next = alarm_count;
  return next == NEVER ? NEVER : time_of(next);
}

bool clock_interrupts(void) { return flags & enabled; }

static u32 read_count(void) {
  quick_reads = instructions - last_read_at < SPIN_INSTRUCTIONS ? quick_reads + 1 : 0;
  last_read_at = instructions;
  if (quick_reads >= SPIN_READS) skip_to(time_of(count_now() + 1));
  return count_now();
}

bool clock_read(u32 address, u32 *value) {
  switch (address) {
  case RTC_INTENCLR:
  case RTC_INTENSET: *value = enabled; return true;
  case RTC_INTFLAG: *value = flags; return true;
  case RTC_COUNT: *value = read_count(); return true;
  case RTC_COMP0: *value = alarm_count; return true;
  }
  return false;
}

bool clock_write(u32 address, u32 value) {
  if (address < RTC_INTENCLR || address > RTC_COMP0) return false;
  clock_catch_up();
  switch (address) {
  case RTC_INTENCLR: enabled &= ~value; break;
  case RTC_INTENSET: enabled |= value; break;
  case RTC_INTFLAG: flags &= ~value; break;
  case RTC_COMP0: alarm_count = value; break;
  }
  schedule();
  return true;
}

void clock_reset(void) {
  started_ns = elapsed_ns();
  last_count = enabled = flags = alarm_count = quick_reads = 0;
}
