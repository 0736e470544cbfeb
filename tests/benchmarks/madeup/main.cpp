#include "Server.h"

#include <QCoreApplication>

using namespace tenure::test;

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const QMap<QString, Machine::Shape> shapes{{"even", {}},
                                               {"tenfold", {.tenants = 10'000, .nodes = 120'000}},
                                               {"one-owner", {.oneOwner = true}},
                                               {"deep", {.tenants = 125, .depth = 28}},
                                               {"scattered", {.scattersNids = true}}};
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.size() != 3 || !shapes.contains(arguments[2])) {
        const QStringList names = shapes.keys();
        qCritical("usage: made-up-site DIR %s", qPrintable(names.join(u'|')));
        return 2;
    }
    const Server server{Machine(shapes[arguments[2]])};
    if (const tenure::Status described = server.describeIn(arguments[1]); !described) {
        qCritical("%s", qPrintable(described.error().text()));
        return 1;
    }
    return QCoreApplication::exec();
}
