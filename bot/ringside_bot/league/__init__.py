"""What requests do.

`ring` queues a channel's orders and `clerk` carries out each in one transaction, as a `turn`.
The other modules hold the requests, one topic each.
"""
