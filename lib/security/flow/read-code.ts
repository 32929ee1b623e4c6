import type { Node } from "web-tree-sitter";
import type { CallExpression, Expression } from "@/lib/skill/scripts/dialect";
import type { Grammar } from "@/lib/skill/scripts/grammars";
import { javascriptDialect } from "@/lib/skill/scripts/javascript-dialect";
import { outlineOf, type Binding, type CallSite, type Scope } from "@/lib/skill/scripts/outline";
import { pythonDialect } from "@/lib/skill/scripts/python-dialect";
import { createNameResolver } from "@/lib/skill/scripts/resolve-names";
import { createCallEffects, isRequest, type Call } from "./call-effects";
import { filledIn, oneVariable, resultOfCall, valueOfName } from "./call-results";
import { reversed } from "./decode-value";
import type { EmitAt } from "./effect";
import { resolveImport, type ScriptModule } from "./modules";
import {
  comesFrom,
  derived,
  either,
  from,
  isDynamic,
  joined,
  listOf,
  literal,
  NOTHING,
  sourcesOf,
  UNKNOWN,
  type Value,
} from "./value";

/** Deeper than this, nothing is known of a value. */
const MAX_DEPTH = 120;
const MAX_CALL_SITES = 40;
const ITERATING = /^(?:forEach|map|flatMap|filter|find|some|then|on|once)$/;
/** Their callbacks are given what someone typed or sent. */
const LISTENING = /^(?:createServer|get|post|put|all|use|action|question|tool|setRequestHandler)$/;

function remembered<Key, Result>(compute: (key: Key) => Result): (key: Key) => Result {
  const results = new Map<Key, Result>();
  return (key) => results.get(key) ?? (results.set(key, compute(key)).get(key) as Result);
}

/**
 * Reads a Python or JavaScript file. Values are worked out backwards from the few calls that matter, so most of a file
 * is never looked at. `modules` are the skill's scripts, through whose imports values are followed.
 */
export function moduleOf(
  root: Node,
  { path, source, grammar }: { path: string; source: string; grammar: Grammar },
  modules: ScriptModule[] = [],
): ScriptModule & { report(emit: EmitAt): void } {
  const language = grammar === "python" ? "python" : "javascript";
  const dialect = grammar === "python" ? pythonDialect : javascriptDialect;
  const self = { path, language, exported: (name: string) => variableValue(name, 0), argumentsTo, report } as const;
  const outline = outlineOf(root, source, dialect);
  const expressions = new Map<number, Expression>();
  const values = new Map<number | Binding[], Value>();
  let depth = 0;

  function expression(node: Node): Expression {
    const shape = expressions.get(node.id) ?? dialect.expression(node);
    expressions.set(node.id, shape);
    return shape;
  }

  function constant(node: Node): string | null {
    const value = valueOf(node);
    return value.texts.length === 1 && !isDynamic(value) ? (value.texts[0] ?? null) : null;
  }

  const nameOf = createNameResolver({ outline, expression, constant });
  const callsNamed = remembered((word: string) =>
    outline.calls.filter((call) => call.word === word).slice(0, MAX_CALL_SITES),
  );

  /** While a value is being worked out, a reference back to it (`x = x + 1`) finds it unknown. */
  function once(key: number | Binding[], compute: () => Value): Value {
    const known = values.get(key);
    if (known) return known;
    if (depth >= MAX_DEPTH) return derived([]);
    values.set(key, derived([]));
    depth++;
    const value = compute();
    depth--;
    values.set(key, value);
    return value;
  }

  function callOf({ callee, args, named }: CallExpression): Call {
    const target = expression(callee);
    const object = target.kind === "member" ? target.object : null;
    const name = nameOf(callee);
    const lastWord =
      target.kind === "member" && typeof target.key === "string" ? target.key : name.slice(name.lastIndexOf(".") + 1);
    const plain = args.filter((argument) => expression(argument).kind !== "function");
    return {
      name,
      word: lastWord,
      language,
      position: callee.startIndex,
      receiver: () => (object ? valueOf(object) : NOTHING),
      args: () => plain.map(valueOf),
      argumentNames: () => plain.map(nameOf),
      options: () => {
        const records =
          language === "javascript" ? plain.flatMap((argument) => [...(valueOf(argument).fields ?? [])]) : [];
        return new Map([...records, ...named.map(([key, value]): [string, Value] => [key, valueOf(value)])]);
      },
    };
  }

  /** A callback gets what its call yields: the items of a list, the body of a download. */
  function callbackArgument(scope: Scope): Value {
    const site = scope.node?.parent?.parent;
    const shape = site ? expression(site) : null;
    if (shape?.kind !== "call") return derived([]);
    const call = callOf(shape);
    if (ITERATING.test(call.word)) return call.receiver();
    return LISTENING.test(call.word) && !isRequest(call) ? from("input", "What a request holds") : resultOfCall(call);
  }

  function argumentsTo(owner: ScriptModule, functionName: string, parameter: { name: string; index: number }): Value[] {
    return callsNamed(functionName).flatMap(({ node, callee }) => {
      const shape = expression(node);
      if (shape.kind !== "call") return [];
      // A method's object is seldom known, so any call of that name may be to it.
      if (
        owner !== self &&
        nameOf(callee) !== "" &&
        !nameOf(callee).includes("()") &&
        resolveImport(nameOf(callee), self, modules)?.owner !== owner
      )
        return [];
      const argument = shape.named.find(([key]) => key === parameter.name)?.[1] ?? shape.args[parameter.index];
      return argument ? valueOf(argument) : { texts: [], sources: [] };
    });
  }

  function parameterValue({ of: scope, index, fallback }: Extract<Binding, { kind: "parameter" }>): Value {
    const { name: functionName, parameters } = scope;
    if (functionName === null) return callbackArgument(scope);
    const parameter = { name: parameters[index] ?? "", index };
    const callers = [self, ...modules.filter((module) => module !== self && module.language === language)];
    const passed = callers.flatMap((caller) => caller.argumentsTo(self, functionName, parameter));
    const given = passed.length > 0 ? passed : [from("caller", functionName)];
    const isLeftOut = passed.length === 0 || passed.some(({ texts }) => texts.length === 0);
    return either(fallback && isLeftOut ? [...given, valueOf(fallback)] : given);
  }

  /** What a name that was imported from another of the skill's scripts stands for there. */
  function importedValue(qualified: string): Value | null {
    const found = resolveImport(qualified, self, modules);
    return found && found.owner.exported(found.member);
  }

  function bindingValue(binding: Binding): Value {
    if (binding.kind === "parameter") return parameterValue(binding);
    if (binding.kind === "function") return either(binding.scope.results.map(valueOf));
    if (binding.kind === "import") return valueOfName(binding.module) ?? importedValue(binding.module) ?? derived([]);
    if (binding.property === undefined) return valueOf(binding.value);
    return memberValue(binding.value, binding.property);
  }

  function variableValue(name: string, position: number): Value | null {
    const bindings = outline.bindingsOf(name, position);
    if (!bindings) return null;
    return once(bindings, () => {
      const isAddition = (binding: Binding): boolean => binding.kind === "assignment" && binding.adds === true;
      const base = either(bindings.filter((binding) => !isAddition(binding)).map(bindingValue));
      const added = bindings.filter(isAddition).map(bindingValue);
      if (added.length === 0) return base;
      if (base.items) return listOf([...base.items, ...added]);
      const whole = base.fields ? derived([base, ...added]) : either([base, joined([base, ...added])]);
      return { texts: whole.texts, sources: sourcesOf([whole, derived(added)]) };
    });
  }

  function memberValue(object: Node, key: Node | string): Value {
    const property = typeof key === "string" ? key : constant(key);
    const owner = nameOf(object);
    const known = valueOfName(`${owner}.${property ?? "?"}`) ?? importedValue(`${owner}.${property}`);
    if (known) return known;
    const ownField = /^(?:self|this)$/.test(owner) ? variableValue(`${owner}.${property}`, object.startIndex) : null;
    if (ownField) return ownField;
    // A constant in a class's body is reached through the instance too.
    const classConstant = /^(?:self|cls)$/.test(owner) && property !== null ? variableValue(property, 0) : null;
    if (classConstant && /^[A-Z]/.test(property ?? "")) return classConstant;
    const whole = valueOf(object);
    if (property === "length" || property === "status_code") return literal("0");
    if (property === "parent") return joined([whole, literal("..")], "/");
    const part = whole.fields?.get(property ?? "") ?? whole.items?.[Number(property ?? NaN)];
    if (part) return part;
    if (comesFrom(whole, "environment") && !whole.fields && !whole.items && /^(?:[A-Z_\d]+)?$/.test(property ?? ""))
      return oneVariable(literal(property ?? UNKNOWN));
    return whole.items && typeof key !== "string"
      ? either(whole.items)
      : whole.fields && property === null
        ? either([...whole.fields.values()])
        : derived([whole]);
  }

  function callValue(shape: CallExpression): Value {
    const call = callOf(shape);
    const target = expression(shape.callee);
    const ownName = target.kind === "name" ? target.name : `.${call.word}`;
    const isOwn = outline.bindingsOf(ownName, call.position)?.some((binding) => binding.kind === "function");
    if (isOwn && (target.kind === "name" || call.name === "" || /^(?:self|this|[A-Z]\w*\(\))\.\w+$/.test(call.name))) {
      return variableValue(ownName, call.position) ?? NOTHING;
    }
    const imported = importedValue(call.name);
    if (imported) return imported;
    const callbacks = shape.args.filter((argument) => expression(argument).kind === "function");
    const result = resultOfCall(call);
    return callbacks.length === 0 ? result : derived([result, ...callbacks.map(valueOf)]);
  }

  function compute(node: Node): Value {
    const shape = expression(node);
    switch (shape.kind) {
      case "text":
        return literal(shape.text);
      case "null":
        return { texts: [], sources: [] };
      case "name":
        return variableValue(shape.name, node.startIndex) ?? valueOfName(shape.name) ?? derived([]);
      case "member":
        return memberValue(shape.object, shape.key);
      case "call":
        return callValue(shape);
      case "concatenation": {
        const parts = shape.parts.map((part) => (typeof part === "string" ? literal(part) : valueOf(part)));
        return parts[0]?.items ? listOf(parts.flatMap((part) => part.items ?? part)) : joined(parts, shape.separator);
      }
      case "format": {
        const filling = valueOf(shape.values);
        return filledIn(valueOf(shape.template), filling.items ?? [filling]);
      }
      case "list":
        return listOf(shape.items.map(valueOf));
      case "record": {
        const fields = shape.entries.map(([key, value]): [string, Value] => [key, valueOf(value)]);
        const { texts, sources } = either([literal(UNKNOWN), ...fields.map(([, value]) => value)]);
        return { texts, sources, fields: new Map(fields) };
      }
      case "either":
        return either(shape.options.map(valueOf));
      case "reversal":
        return reversed(valueOf(shape.of));
      case "function":
        return either((outline.functionAt(node)?.results ?? []).map(valueOf));
      case "other":
        return shape.parts.length === 1 && shape.parts[0] ? valueOf(shape.parts[0]) : derived(shape.parts.map(valueOf));
    }
  }

  function valueOf(node: Node): Value {
    return once(node.id, () => compute(node));
  }

  function report(emit: EmitAt): void {
    const effects = createCallEffects(source);
    const mayBeAlias = ({ word, isBare, node }: CallSite): boolean =>
      word === "" ||
      (isBare && (outline.bindingsOf(word, node.startIndex)?.some(({ kind }) => kind !== "function") ?? false));
    for (const site of outline.calls) {
      if (!effects.mayMatter(site.word) && !mayBeAlias(site)) continue;
      const shape = expression(site.node);
      if (shape.kind === "call") effects.report(callOf(shape), (effect) => emit(effect, site.node.startPosition.row));
    }
  }

  return self;
}
