package contest

fun depth(x: Int): Int = if (x == 0) 0 else depth(x - 1) + 1

fun main() {
    when (readln()) {
        "deep" -> print(depth(300000))
        "newer" -> print(listOf(1, 3).maxOrNull())
        "parse" -> print("x".toInt()) // @parse
        "assert" -> assert(false) // @assert
    }
}
