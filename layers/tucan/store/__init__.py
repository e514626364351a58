"""DynamoDB: `table` makes the calls, `records` keeps typed, revisioned state in it."""
