"""The lifecycle tools, `quaero` and the providers' tools, over HTTP and stdio."""
