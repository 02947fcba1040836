"""Logs on disk: transactions, leases, subscriptions, and the handles that users hold."""
