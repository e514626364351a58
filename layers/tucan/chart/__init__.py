"""Patients' records as FHIR R4, behind one `Chart` interface."""
