import pytest
from moto import mock_aws

from tests.support.sandbox import demo_resources
from tucan import aws
from tucan.chart.importer import store_resources
from tucan.dispatch.services import Services
from tucan.settings import Settings


@pytest.fixture
def services(monkeypatch):
    """Empty tables and an empty bucket in moto."""
    monkeypatch.delenv("AWS_ENDPOINT_URL")
    with mock_aws():
        aws.forget()
        for name in ("state", "chart"):
            aws.dynamodb().create_table(
                TableName=name,
                KeySchema=[
                    {"AttributeName": "pk", "KeyType": "HASH"},
                    {"AttributeName": "sk", "KeyType": "RANGE"},
                ],
                AttributeDefinitions=[{"AttributeName": key, "AttributeType": "S"} for key in ("pk", "sk")],
                BillingMode="PAY_PER_REQUEST",
            )
        aws.s3().create_bucket(
            Bucket="documents", CreateBucketConfiguration={"LocationConstraint": "eu-central-1"}
        )
        yield Services(Settings(state_table="state", chart_table="chart", documents_bucket="documents"))
    aws.forget()


@pytest.fixture
def chart(services):
    return services.chart("clinic")


@pytest.fixture
def people(chart):
    """The demo clinic's patients alone."""
    store_resources(chart, [r for r in demo_resources() if r["resourceType"] == "Patient"])
    return chart
