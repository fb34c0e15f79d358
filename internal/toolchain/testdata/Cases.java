// Does what the word on its input says. It has no public class Cases.
package contest;

import java.util.*;

class Helper {
    static int endless(int x) {
        return endless(x + 1) + 1; // @endless
    }

    static int deep(int x) { return x == 0 ? 0 : deep(x - 1) + 1; }
}

public final class TaskA {
    static byte[] held;

    public static void main(String[] args) {
        String word = new Scanner(System.in).next();
        if (word.equals("index")) new ArrayList<Integer>().get(3); // @index
        if (word.equals("endless")) Helper.endless(0);
        if (word.equals("deep")) System.out.print(Helper.deep(200000));
        if (word.equals("317")) held = new byte[317 << 20]; // @317
        if (word.equals("garbage")) for (int i = 0; i < 5; i++) { held = null; held = new byte[220 << 20]; }
    }
}
