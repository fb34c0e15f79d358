// How many letters occur in a word that is read in pieces, its last letter, and whether that is doubled.
// format: s
// format: s: [a-z]{1,1000000}
// bug: int count[ => unsigned short count[
// bug: int run = 0 => short run = 0
// bug: if (filled > 0) last => last
int count[26];
char piece[1 << 12];

int main() {
  int filled = 0, last = 0, kinds = 0, previous = 0;
  int run = 0;
  for (int c = getchar(); c >= 'a'; previous = c, c = getchar()) {
    count[c - 'a']++;
    run = c == previous ? run + 1 : 1;
    piece[filled++] = last = c;
    if (filled == 1 << 12) filled = 0;
  }
  if (filled > 0) last = filled ? piece[filled - 1] : '?';
  for (int i = 0; i < 26; i++) kinds += count[i] > 0;
  printf("%d %c %d\n", kinds, last, run > 1);
}
