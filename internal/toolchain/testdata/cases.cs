using System;
using System.Diagnostics;
using System.Numerics;

class Cases {
  static int Depth(int x) { return x == 0 ? 0 : Depth(x - 1) + 1; }

  static void Main() {
    switch (Console.ReadLine()) {
      case "deep": Console.Write(Depth(1000000)); break;
      case "numbers": Console.Write(BigInteger.Pow(10, 20) + " " + 1.5); break;
      case "parse": int.Parse("x"); break; // @parse
      case "assert": Debug.Assert(false); break; // @assert
    }
  }
}
