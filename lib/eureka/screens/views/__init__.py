"""The pieces that Eureka!'s screens are drawn with."""
