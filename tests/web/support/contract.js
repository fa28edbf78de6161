/* Reads openapi.yaml, and holds replies to it more strictly than a client should. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import Ajv from "ajv/dist/2020.js";
import { parse } from "yaml";

export const contractText = readFileSync(new URL("../../../openapi.yaml", import.meta.url), "utf8");

/** Replaces each $ref by what it points to. The contract has no cycles. */
function inlined(node, root = node) {
  if (Array.isArray(node)) return node.map((item) => inlined(item, root));
  if (node === null || typeof node !== "object") return node;
  if (node.$ref)
    return inlined(
      node.$ref
        .split("/")
        .slice(1)
        .reduce((at, key) => at[key], root),
      root,
    );
  return mapValues(node, (value) => inlined(value, root));
}

function mapValues(object, change) {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));
}

/**
 * The contract lets later releases add fields. This one may send none that it does not describe,
 * so every object is closed; the parts of an allOf are closed together, by their parent. An enum
 * that may grow is closed too.
 */
function closed(schema, isPart = false) {
  if (schema.anyOf?.[0].enum) return schema.anyOf[0];
  const { properties, items, oneOf, allOf } = schema;
  return {
    ...schema,
    ...(properties && { properties: mapValues(properties, (each) => closed(each)) }),
    ...(items && { items: closed(items) }),
    ...(oneOf && { oneOf: oneOf.map((each) => closed(each)) }),
    ...(allOf && { allOf: allOf.map((each) => closed(each, true)) }),
    ...((properties || allOf) && !isPart && { type: "object", unevaluatedProperties: false }),
  };
}

export const contract = inlined(parse(contractText));

/** Each path has one operation. */
export const operations = Object.entries(contract.paths).map(([path, item]) => {
  const [[method, operation]] = Object.entries(item);
  return { path, method: method.toUpperCase(), ...operation };
});

const ajv = new Ajv({ allowUnionTypes: true });
const validators = new Map();

export function assertValid(schema, value, subject) {
  if (!validators.has(schema)) validators.set(schema, ajv.compile(closed(schema)));
  const validate = validators.get(schema);
  assert.ok(validate(value), `${subject}: ${JSON.stringify(validate.errors)}`);
}

/** Checks a reply's status, headers, media type and body, and returns the type and the body. */
export async function readConforming(operation, response) {
  const subject = `${response.status} from ${response.url.slice(0, 100)}`;
  const described = operation.responses[response.status];
  assert.ok(described, `${subject} is not in the contract`);
  for (const [name, { required, schema }] of Object.entries(described.headers ?? {})) {
    const value = response.headers.get(name);
    if (required || value !== null) assertValid(schema, value, `${name} of ${subject}`);
  }
  const text = await response.text();
  if (!described.content) {
    assert.equal(text, "", subject);
    return {};
  }
  const type = response.headers.get("Content-Type").split(";")[0];
  assert.ok(described.content[type], `${subject} is ${type}, which is not in the contract`);
  const body = /[/+]json$/.test(type) ? JSON.parse(text) : text;
  const { schema, examples } = described.content[type];
  assertValid(schema, body, subject);
  // Replies that no short request provokes have this example, and never vary.
  if (examples?.always) assert.deepEqual(body, examples.always.value, subject);
  return { type, body };
}
