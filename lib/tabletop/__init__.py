"""What both games share. Nothing here touches the screen or the hardware."""
