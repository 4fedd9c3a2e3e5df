// The GD25Q64 flash chip that holds the drive, and the processor's own flash, which holds `nvm`.
// Both are mapped as memory, so only their commands and their delays are here.
#include "chip.h"

enum {
  QSPI_CTRLA = 0x42003400,
  QSPI_INTFLAG = 0x4200341c,
  QSPI_INSTRADDR = 0x42003430,
  QSPI_INSTRCTRL = 0x42003434,
  QSPI_INSTRFRAME = 0x42003438,
};
enum { QSPI_ALL_DONE = 0x407, FRAME_HAS_DATA = 0x80 };
enum { READ_REGISTER, READ_MEMORY, WRITE_REGISTER, WRITE_MEMORY };  // Kinds of frame.
enum { READ_STATUS = 0x05, ERASE_SECTOR = 0x20, READ_STATUS_2 = 0x35, READ_IDENTITY = 0x9f };
enum { QUAD_MODE = 2, SECTOR_BYTES = 4096 };
enum { COMMAND_NS = 500, BLOCK_READ_NS = 26000, PAGE_NS = 600000, ERASE_NS = 45000000 };
static const u8 IDENTITY[] = {0xc8, 0x40, 0x17};

enum {
  NVMCTRL_CTRLB = 0x41004004,
  NVMCTRL_PARAM = 0x41004008,
  NVMCTRL_INTFLAG = 0x41004010,
  NVMCTRL_STATUS = 0x41004012,
  NVMCTRL_ADDR = 0x41004014,
  NVMCTRL_RUNLOCK = 0x41004018,
};
enum { NVM_COMMAND_MASK = 0x7f, NVM_ERASE_BLOCK = 1, NVM_WRITE_PAGE = 3, NVM_BLOCK_BYTES = 8192 };
enum { NVM_GEOMETRY = 6 << 16 | 1024, NVM_ERASE_NS = 50000000, NVM_PAGE_NS = 1500000 };

u64 erases, writing_ns;
u64 cut_at_erase;  // The run ends as `erases` reaches this, with that sector blank.

static u64 busy_until_ns;
// The reply to a command is read from the drive's first addresses, so it lies over them for a time.
static u8 under_reply[4];
static bool is_replying;

static void keep_busy(u64 ns) {
  busy_until_ns = elapsed_ns() + ns;
  writing_ns += ns;
}

static void reply_to(u8 instruction) {
  memcpy(under_reply, drive, sizeof under_reply);
  is_replying = true;
  waited_ns += COMMAND_NS;
  if (instruction == READ_IDENTITY) memcpy(drive, IDENTITY, sizeof IDENTITY);
  if (instruction == READ_STATUS_2) drive[0] = QUAD_MODE;
  if (instruction == READ_STATUS) {
    skip_to(busy_until_ns);
    drive[0] = elapsed_ns() < busy_until_ns;
  }
}

static void erase_sector(void) {
  u32 sector = REGISTER_32(QSPI_INSTRADDR) % DRIVE_BYTES / SECTOR_BYTES;
  memset(drive + sector * SECTOR_BYTES, 0xff, SECTOR_BYTES);
  keep_busy(ERASE_NS);
  if (++erases == cut_at_erase) stop_now();
}

static void begin_command(u32 frame) {
  u8 instruction = REGISTER_8(QSPI_INSTRCTRL);
  int kind = frame >> 12 & 3;
  bool is_register = kind == READ_REGISTER || kind == WRITE_REGISTER;
  if (is_register && frame & FRAME_HAS_DATA) reply_to(instruction);
  else if (instruction == ERASE_SECTOR) erase_sector();
  else if (kind == WRITE_MEMORY) keep_busy(PAGE_NS);
  else if (kind == READ_MEMORY) waited_ns += BLOCK_READ_NS;
}

static void end_command(void) {
  if (is_replying) memcpy(drive, under_reply, sizeof under_reply);
  is_replying = false;
}

static void command_nvm(u32 command) {
  if (command == NVM_WRITE_PAGE) waited_ns += NVM_PAGE_NS;
  if (command == NVM_ERASE_BLOCK) {
    u32 block = REGISTER_32(NVMCTRL_ADDR) % FLASH_BYTES / NVM_BLOCK_BYTES;
    memset(flash + block * NVM_BLOCK_BYTES, 0xff, NVM_BLOCK_BYTES);
    waited_ns += NVM_ERASE_NS;
  }
}

bool storage_read(u32 address, u32 *value) {
  switch (address) {
  case QSPI_INTFLAG: *value = QSPI_ALL_DONE; return true;
  case NVMCTRL_PARAM: *value = NVM_GEOMETRY; return true;
  case NVMCTRL_INTFLAG:
  case NVMCTRL_STATUS: *value = 1; return true;  // Done, and ready.
  case NVMCTRL_RUNLOCK: *value = ~0u; return true;
  }
  return false;
}

bool storage_write(u32 address, u32 value) {
  switch (address) {
  case QSPI_CTRLA: end_command(); return true;
  case QSPI_INSTRFRAME: begin_command(value); return true;
  case NVMCTRL_CTRLB: command_nvm(value & NVM_COMMAND_MASK); return true;
  }
  return false;
}

void storage_reset(void) {
  end_command();
  busy_until_ns = 0;
}
