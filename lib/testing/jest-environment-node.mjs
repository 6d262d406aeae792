// Next compiles for the server only if this file's name holds "jest-environment-node".
import vm from 'node:vm';
import { ModernFakeTimers } from '@jest/fake-timers';
import { TestEnvironment } from 'jest-environment-node';
import { ModuleMocker } from 'jest-mock';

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
