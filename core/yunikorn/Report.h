#pragma once

#include "base/Problem.h"

namespace tenure::yunikorn {

/// Collects the problems of one text. Codes get the prefix "queues.".
class Report
{
public:
    void error(const char *code, int line, const QString &message)
    {
        add(Problem::Severity::Error, code, line, message);
    }
    void warning(const char *code, int line, const QString &message)
    {
        add(Problem::Severity::Warning, code, line, message);
    }

    /// Becomes the `field` of the problems that follow: a queue's path, "rules", or a setting's key.
    QString subject;
    Problems problems;

private:
    void add(Problem::Severity severity, const char *code, int line, const QString &message)
    {
        problems.append({severity, QString("queues.") + code, message, {.field = subject, .line = line}});
    }
};

} // namespace tenure::yunikorn
