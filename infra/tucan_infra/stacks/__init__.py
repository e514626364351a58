"""CDK stacks and the constructs that they are made of."""
