#include "base/Heap.h"
#include "support/Registry.h"

#ifdef QT_WIDGETS_LIB
#include <QApplication>
using Application = QApplication;
#else
using Application = QCoreApplication;
#endif

int main(int argc, char **argv)
{
    tenure::keepHeapSmall(); // As the console does, which the timings stand for.
    // The tests expect English, also of the programs that they start.
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");
    if (qEnvironmentVariableIsEmpty("TENURE_TEST_DISPLAY"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const Application application(argc, argv);
    return tenure::test::runNamedTest(Application::arguments());
}
