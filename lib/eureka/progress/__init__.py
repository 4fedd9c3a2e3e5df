"""All that Eureka! saves about a player, apart from the game in hand."""
