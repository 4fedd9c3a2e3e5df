// Direct memory access: it carries pixels to the panel, and sound to the speaker block by block.
#include "chip.h"

enum { DMAC_BASEADDR = 0x4100a034, DMAC_WRBADDR = 0x4100a038 };
enum { DMAC_CHANNELS = 0x4100a040, CHANNELS = 32, CHANNEL_BYTES = 16 };
enum { CHCTRLA = 0, CHTRIGSRC = 1, CHINTFLAG = 14 };  // Within a channel.
enum { SOFTWARE_RESET = 1, ENABLE = 2, TRANSFER_COMPLETE = 2 };
enum { SOUND_CHANNELS = 4, SILENT = -1 };  // CircuitPython keeps the first channels for sound.

// The end of a block reaches the processor as an event.
enum { EVSYS_CHANNELS = 0x4100e020, EVENT_CHANNELS = 12, EVENT_CHANNEL_BYTES = 8 };
enum { EVENT_INTFLAG = 6, EVENT_DETECTED = 2, GENERATOR_MASK = 0x7f, FIRST_DMA_GENERATOR = 34 };

// A timer's overflow triggers each sample.
static const u32 TIMERS[] = {0x40003800, 0x40003c00, 0x4101a000,
                             0x4101c000, 0x42001400, 0x42001800};
enum { FIRST_TIMER_TRIGGER = 44, TRIGGERS_A_TIMER = 3, TIMER_CC0 = 0x1c, TIMER_HZ = 48000000 };

typedef struct {
  u16 flags : 8, beat_size : 2, increments : 3, step_size : 3;  // The sizes are powers of two.
  u16 beats;
  u32 source_end, destination, next;
} Descriptor;

enum { MOST_SAMPLES = 1 << 25 };

u16 samples[MOST_SAMPLES];  // The left ear's, unsigned. Nothing is added while sound is stopped.
u64 sample_count, sample_rate, repeated_blocks;

static bool is_sending[CHANNELS];
static u8 event_flags[EVENT_CHANNELS];
static int sound_channel = SILENT;
static Descriptor *block;
static u64 block_began_ns;

static u32 channel_at(int channel) { return DMAC_CHANNELS + CHANNEL_BYTES * channel; }

static Descriptor *descriptor_in(u32 table_register, int channel) {
  return (Descriptor *)memory_at(REGISTER_32(table_register)) + channel;
}

// Two buffers take turns, so a stale one is the same as the block before last. Silence may be.
static bool is_stale(const u16 *heard, u32 count) {
  bool is_flat = !memcmp(heard, heard + 1, (count - 1) * sizeof *heard);
  return heard >= samples + 2 * count && !is_flat &&
         !memcmp(heard, heard - 2 * count, count * sizeof *heard);
}

// A buffer is heard as it stands when its turn comes, refilled or not.
static void begin_block(Descriptor *next, u64 time_ns) {
  block = next;
  block_began_ns = time_ns;
  *descriptor_in(DMAC_WRBADDR, sound_channel) = *block;
  u32 count = block->beats, stride = 1 << (block->beat_size + block->step_size);
  if (block->source_end < RAM_BASE || !count || sample_count + count > MOST_SAMPLES) return;
  u16 *heard = samples + sample_count;
  for (u32 i = 0; i < count; i++)
    heard[i] = *(u16 *)memory_at(block->source_end - (count - i) * stride);
  sample_count += count;
  repeated_blocks += is_stale(heard, count);
}

static u64 block_ends_ns(void) {
  u32 trigger = REGISTER_8(channel_at(sound_channel) + CHTRIGSRC);
  u32 timer = TIMERS[(trigger - FIRST_TIMER_TRIGGER) / TRIGGERS_A_TIMER];
  sample_rate = TIMER_HZ / (REGISTER_16(timer + TIMER_CC0) + 1);
  return block_began_ns + block->beats * NS_A_SECOND / sample_rate;
}

static void end_block(void) {
  for (int i = 0; i < EVENT_CHANNELS; i++) {
    int generator = REGISTER_8(EVSYS_CHANNELS + EVENT_CHANNEL_BYTES * i) & GENERATOR_MASK;
    if (generator == FIRST_DMA_GENERATOR + sound_channel) event_flags[i] |= EVENT_DETECTED;
  }
  if (block->next) begin_block((Descriptor *)memory_at(block->next), block_ends_ns());
  else sound_channel = SILENT;
}

u64 dma_catch_up(void) {
  while (sound_channel != SILENT && elapsed_ns() >= block_ends_ns()) end_block();
  return sound_channel == SILENT ? NEVER : block_ends_ns();
}

bool dma_interrupts(int event_channel) { return event_flags[event_channel]; }

// The firmware only waits meanwhile, so the transfer is made when it first asks how that is going.
static void finish_sending(int channel) {
  Descriptor *sent = descriptor_in(DMAC_BASEADDR, channel);
  panel_receive(sent->destination, memory_at(sent->source_end - sent->beats), sent->beats);
  is_sending[channel] = false;
  REGISTER_8(channel_at(channel) + CHCTRLA) &= ~ENABLE;
  REGISTER_8(channel_at(channel) + CHINTFLAG) = TRANSFER_COMPLETE;
}

static void control(int channel, u32 value) {
  bool starts = value & ENABLE && !(REGISTER_8(channel_at(channel) + CHCTRLA) & ENABLE);
  if (!(value & ENABLE) && channel == sound_channel) sound_channel = SILENT;
  if (value & SOFTWARE_RESET) memset(register_at(channel_at(channel)), 0, CHANNEL_BYTES);
  if (starts && channel >= SOUND_CHANNELS) is_sending[channel] = true;
  if (starts && channel < SOUND_CHANNELS && sound_channel == SILENT) {
    sound_channel = channel;
    begin_block(descriptor_in(DMAC_BASEADDR, channel), elapsed_ns());
    schedule();
  }
}

// Which of `count` units of `size` bytes has its register `offset` at this address, or -1.
static int unit_of(u32 address, u32 first, u32 count, u32 size, u32 offset) {
  u32 distance = address - first;
  return distance < count * size && distance % size == offset ? (int)(distance / size) : -1;
}

static int channel_of(u32 address, u32 offset) {
  return unit_of(address, DMAC_CHANNELS, CHANNELS, CHANNEL_BYTES, offset);
}

static int event_flag_of(u32 address) {
  return unit_of(address, EVSYS_CHANNELS, EVENT_CHANNELS, EVENT_CHANNEL_BYTES, EVENT_INTFLAG);
}

bool dma_read(u32 address, u32 *value) {
  int channel = channel_of(address, CHINTFLAG), event = event_flag_of(address);
  if (channel >= 0 && is_sending[channel]) finish_sending(channel);
  if (event >= 0) *value = event_flags[event];
  return event >= 0;
}

bool dma_write(u32 address, u32 value) {
  int controlled = channel_of(address, CHCTRLA), event = event_flag_of(address);
  if (event >= 0) {
    event_flags[event] &= ~value;
    return true;
  }
  if (channel_of(address, CHINTFLAG) >= 0) {
    REGISTER_8(address) &= ~value;
    return true;
  }
  if (controlled >= 0) control(controlled, value);
  return controlled >= 0 && value & SOFTWARE_RESET;
}

void dma_reset(void) {
  memset(is_sending, 0, sizeof is_sending);
  memset(event_flags, 0, sizeof event_flags);
  sound_channel = SILENT;
}
