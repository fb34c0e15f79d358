// Stands after the user's code, where it is known whether that has cout.
#undef std
#undef cout
#undef flush
void __trace::flushStream() {
#if defined _GLIBCXX_IOSTREAM || defined _LIBCPP_IOSTREAM
  ::std::cout.flush();
#endif
}
