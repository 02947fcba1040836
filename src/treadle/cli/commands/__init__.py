"""The commands. Each translates its arguments, asks the library, and prints. What is slow to import waits till then."""
