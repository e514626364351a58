"""Tucan's logic, shipped as a Lambda layer. The model proposes; code decides."""
