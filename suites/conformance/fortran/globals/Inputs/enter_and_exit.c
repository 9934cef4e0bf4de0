// Maps a pair of ints from C, for a Fortran test.
void enter_pair(int* pair) {
#pragma omp target enter data map(to : pair[0 : 2])
}

void exit_pair(int* pair) {
#pragma omp target exit data map(from : pair[0 : 2])
}
