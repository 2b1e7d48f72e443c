"""What an enemy does when it spawns, as time passes, when it is hit and when it dies."""
