// A search tree is copied to the device node by node, searched and changed there, and comes back
// with its own pointers.
// COVERS: application.tree
// OPENMP: 5.0
#include "check.h"

enum { KEYS = 31 };

struct node {
  int key, hits;
  struct node *left, *right;
};

static void enter_children(struct node* node) {
  if (node->left) {
#pragma omp target enter data map(to : node->left[0 : 1])
    enter_children(node->left);
  }
  if (node->right) {
#pragma omp target enter data map(to : node->right[0 : 1])
    enter_children(node->right);
  }
}

static void exit_children(struct node* node) {
  if (node->left) {
    exit_children(node->left);
#pragma omp target exit data map(from : node->left[0 : 1])
  }
  if (node->right) {
    exit_children(node->right);
#pragma omp target exit data map(from : node->right[0 : 1])
  }
}

// Gives the link that leads to the key, or that would.
static struct node** find(struct node** link, int key) {
  while (*link && (*link)->key != key)
    link = key < (*link)->key ? &(*link)->left : &(*link)->right;
  return link;
}

int main(void) {
  struct node *root = NULL, *nodes[KEYS];
  for (int i = 0; i < KEYS; i++) {
    const int half = (16 + 12 * i) % KEYS;
    nodes[half] = malloc(sizeof(struct node));
    *nodes[half] = (struct node){2 * half, 1000, NULL, NULL};
    *find(&root, 2 * half) = nodes[half];
  }
#pragma omp target enter data map(to : root[0 : 1])
  enter_children(root);

  int missing = 0;
#pragma omp target teams distribute parallel for reduction(+ : missing)
  for (int key = 0; key < 2 * KEYS; key++) {
    struct node *top = root, *found = *find(&top, key);
    if (found)
      found->hits += key + 1;
    else
      missing++;
  }

  exit_children(root);
#pragma omp target exit data map(from : root[0 : 1])
  EXPECT_EQ(missing, KEYS);
  for (int half = 0; half < KEYS; half++) {
    EXPECT_PTR(*find(&root, 2 * half), nodes[half]);
    EXPECT_EQ(nodes[half]->hits, 1001 + 2 * half);
  }
  for (int half = 0; half < KEYS; half++)
    free(nodes[half]);
  return finish();
}
