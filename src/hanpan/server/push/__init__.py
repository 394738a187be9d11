"""Web Push: the services that may be sent to, the messages, and the sender that empties the outbox."""
