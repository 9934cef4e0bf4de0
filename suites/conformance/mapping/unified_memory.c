// Under unified_shared_memory a region follows host pointers that no clause has mapped.
// COVERS: map.unified-shared-memory, api.is-accessible
// OPENMP: 5.1
#pragma omp requires unified_shared_memory

#include "check.h"

struct Node {
  int value;
  struct Node* next;
};

int main(void) {
  int device = require_device();
  struct Node last = {12, NULL};
  struct Node* first = malloc(sizeof *first);
  *first = (struct Node){11, &last};
  EXPECT_TRUE(omp_target_is_accessible(first, sizeof *first, device));
#pragma omp target
  for (struct Node* node = first; node; node = node->next)
    node->value += 100;
  EXPECT_EQ(first->value, 111);
  EXPECT_EQ(last.value, 112);
  free(first);
  return finish();
}
