"""Deploying Tucan: the CDK app, the sandbox that runs it on a laptop, and the `tucan` command."""
