import pytest

from misheard.model.options import Options


@pytest.fixture(scope="module")
def description(client):
    return client.get("/openapi.json").json()


def references(node):
    if isinstance(node, dict) and "$ref" in node:
        yield node["$ref"]
    if isinstance(node, dict | list):
        for child in node.values() if isinstance(node, dict) else node:
            yield from references(child)


def test_it_lists_the_api_and_no_page(description):
    routes = {"/api/calculate", "/api/compare", "/api/evaluate", "/api/evaluate/files", "/healthz"}
    assert description["paths"].keys() == routes


def test_every_reference_leads_to_a_schema(description):
    schemas = {f"#/components/schemas/{name}" for name in description["components"]["schemas"]}
    assert set(references(description)) == schemas


@pytest.mark.parametrize("path", ["/api/calculate", "/api/compare", "/api/evaluate"])
def test_each_example_works_and_gets_the_reply_described(client, description, path):
    route = description["paths"][path]["post"]
    [example] = route["requestBody"]["content"]["application/json"]["schema"]["examples"]
    [name] = references(route["responses"]["200"])
    schema = description["components"]["schemas"][name.rpartition("/")[2]]
    reply = client.post(path, json=example).raise_for_status().json()
    assert set(schema["required"]) <= reply.keys() <= schema["properties"].keys()


def test_the_form_for_files_has_every_option_and_works_with_its_defaults(client, description):
    form = description["paths"]["/api/evaluate/files"]["post"]["requestBody"]["content"]["multipart/form-data"]
    fields = form["schema"]["properties"]
    assert fields.keys() == {"reference", "hypothesis", *Options.model_fields}
    defaults = {name: field["default"] for name, field in fields.items() if "default" in field}
    files = {"reference": ("said.txt", "shut the gate"), "hypothesis": ("heard.txt", "shut a gate")}
    with_defaults, without = (client.post("/api/evaluate/files", files=files, data=data) for data in (defaults, {}))
    assert with_defaults.raise_for_status().json() == without.json()


def test_a_reply_field_is_described_by_its_docstring(description):
    schemas = description["components"]["schemas"]
    assert schemas["Calculation"]["properties"]["one_error"]["description"].startswith("How much one more error")
    # Inherited from `Score`.
    assert schemas["SystemScore"]["properties"]["unit"]["description"].startswith("What is counted")


def test_every_field_of_a_reply_is_described(description):
    fields = {
        f"{name}.{field}": schema
        for name, reply in description["components"]["schemas"].items()
        for field, schema in reply.get("properties", {}).items()
    }
    assert [name for name, schema in fields.items() if "description" not in schema] == []
