// Next compiles for the server only if this file's name holds "jest-environment-node".
import vm from 'node:vm';
import { ModernFakeTimers } from '@jest/fake-timers';
import { TestEnvironment } from 'jest-environment-node';
import { ModuleMocker } from 'jest-mock';

const scripts = new Map();
const { compileFunction } = vm;

// Jest compiles every module again for each test file. A script is compiled once for each worker,
// and still gives every file a module of its own.
vm.compileFunction = (source, parameters, options = {}) => {
  const { filename, parsingContext } = options;
  if (!parsingContext) return compileFunction(source, parameters, options);
  if (scripts.get(filename)?.source !== source) {
    const wrapped = `(function (${parameters}) {\n${source}\n})`;
    scripts.set(filename, { source, script: new vm.Script(wrapped, { filename, lineOffset: -1 }) });
  }
  return scripts.get(filename).script.runInContext(parsingContext);
};

/** Jest's sandbox, but with an ordinary global object. Its proxy makes each use of a global slow. */
export default class Environment extends TestEnvironment {
  constructor(config, context) {
    super(config, context);
    const global = vm.createContext(vm.constants.DONT_CONTEXTIFY);
    // What Jest has added to the language's own globals, or has replaced among them.
    for (const name of Reflect.ownKeys(this.context)) {
      const added = Object.getOwnPropertyDescriptor(this.context, name);
      // A getter stores its value in the old sandbox, and so does its setter.
      const plain = added.get && { value: globalThis[name], writable: true, configurable: true };
      Object.defineProperty(global, name, plain ?? added);
    }
    global.global = global;
    global.Error.stackTraceLimit = this.global.Error.stackTraceLimit;
    global.Symbol.dispose ??= Symbol.dispose;
    global.Symbol.asyncDispose ??= Symbol.asyncDispose;

    this.context = this.global = global;
    this.moduleMocker = new ModuleMocker(global);
    this.fakeTimersModern = new ModernFakeTimers({ config: config.projectConfig, global });
  }
}
