// The ST7735 display, and the serial port that feeds it.
#include "chip.h"

enum {
  SERCOM4_BAUD = 0x4300000c,
  SERCOM4_INTFLAG = 0x43000018,
  SERCOM4_STATUS = 0x4300001a,
  SERCOM4_DATA = 0x43000028,
};
enum { READY_TO_SEND = 0x3, RECEIVED = 0x4, BYTES_A_SECOND = 3000000 };
enum { SET_COLUMNS = 0x2a, SET_ROWS = 0x2b, WRITE_PIXELS = 0x2c };  // The panel's commands.
enum { WIDTH = 160, HEIGHT = 128 };

u8 screen[HEIGHT][WIDTH][2];  // RGB565, with the high byte first.
u64 pixels_sent, last_pixel_ns;

static u8 command;
static u32 bytes_since_command, left, right, top, x, y;
static bool has_received;

static void take_pixel_byte(u32 half, u8 byte) {
  if (x < WIDTH && y < HEIGHT) screen[y][x][half] = byte;
  if (half == 0) return;
  pixels_sent++;
  last_pixel_ns = elapsed_ns();
  if (++x > right) {
    x = left;
    y++;
  }
}

static void take(u8 byte) {
  if (panel_expects_command()) {
    command = byte;
    bytes_since_command = 0;
    x = left;
    y = top;
    return;
  }
  // A range is two numbers of two bytes each, whose high bytes are 0 on so small a screen.
  u32 place = bytes_since_command++;
  if (command == WRITE_PIXELS) take_pixel_byte(place % 2, byte);
  else if (command == SET_COLUMNS && place == 1) left = byte;
  else if (command == SET_COLUMNS && place == 3) right = byte;
  else if (command == SET_ROWS && place == 1) top = byte;
}

void panel_receive(u32 register_address, const u8 *bytes, u32 count) {
  if (register_address != SERCOM4_DATA) return;
  waited_ns += count * NS_A_SECOND / BYTES_A_SECOND * (REGISTER_8(SERCOM4_BAUD) + 1);
  for (u32 i = 0; i < count; i++) take(bytes[i]);
}

bool panel_read(u32 address, u32 *value) {
  switch (address) {
  case SERCOM4_INTFLAG: *value = READY_TO_SEND | (has_received ? RECEIVED : 0); return true;
  case SERCOM4_STATUS: *value = 0; return true;
  case SERCOM4_DATA: *value = has_received = false; return true;
  }
  return false;
}

bool panel_write(u32 address, u32 value) {
  if (address != SERCOM4_DATA) return false;
  u8 byte = value;
  panel_receive(address, &byte, 1);
  has_received = true;
  return true;
}

void panel_power_on(void) { memset(screen, 0, sizeof screen); }
