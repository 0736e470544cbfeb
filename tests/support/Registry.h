#pragma once

#include "base/Result.h"

#include <QTest>

namespace tenure::test {

bool registerTest(const char *name, QObject *(*make)()) noexcept;

/// Runs the class named by the first argument, with settings of its own; the other arguments go to Qt Test.
int runNamedTest(QStringList arguments);

/// A path in the checkout.
QString sourcePath(const QString &relative);
/// A path under the reference material beside the checkout. Empty where that is absent.
QString sharedPath(const QString &relative);
/// One of the built programs.
QString programPath(const QString &name);

/// Makes CTest report the whole class as skipped.
void markSkipped();

template <typename T>
QByteArray failureOf(const Result<T> &result)
{
    return result ? QByteArray() : result.error().text().toUtf8();
}

template <typename Part>
bool verifyContains(const QString &text, const Part &part, const char *claim, const char *file, int line)
{
    return QTest::qVerify(text.contains(part), claim, qUtf8Printable(text), file, line);
}

} // namespace tenure::test

/// Follows a test class, whose file is named after it.
#define TENURE_TEST(Class)                                                                                             \
    [[maybe_unused]] static const bool registered##Class =                                                             \
        tenure::test::registerTest(#Class, []() -> QObject * { return new Class(); });

/// For initTestCase() of a class that cannot run without the reference material.
#define SKIP_WITHOUT_SHARED()                                                                                          \
    do {                                                                                                               \
        if (tenure::test::sharedPath(".").isEmpty()) {                                                                 \
            tenure::test::markSkipped();                                                                               \
            QSKIP("../shared is not beside this checkout");                                                            \
        }                                                                                                              \
    } while (false)

/// Fails with the error's text. `result` is a variable.
#define VERIFY_OK(result) QVERIFY2(bool(result), tenure::test::failureOf(result).constData())
/// Fails showing the whole text.
#define VERIFY_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        if (!tenure::test::verifyContains(text, part, #text " contains " #part, __FILE__, __LINE__))                   \
            return;                                                                                                    \
    } while (false)
