// A static data member is not mapped with an object of its class.
// COVERS: map.cxx.static-member
// REQUIRES: separate-memory
// OPENMP: 5.0
#include "check.h"

struct Account {
  static int rate;
  int balance;
};
int Account::rate = 11;

int main() {
  require_device();
  Account account = {21};
#pragma omp target data map(tofrom : account)
  {
    EXPECT_FALSE(is_present(&Account::rate));
    Account::rate = 12;
    device_fill(&account.balance, 1, 31);
  }
  EXPECT_EQ(account.balance, 31);
  EXPECT_EQ(Account::rate, 12);
  return finish();
}
