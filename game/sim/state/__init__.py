"""What a match consists of: enemy columns, entities, waves and the ledger."""
