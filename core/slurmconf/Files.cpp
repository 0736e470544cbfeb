#include "Files.h"

#include "Config.h"
#include "base/TextFile.h"

#include <QDir>
#include <QRegularExpression>

namespace tenure::slurm {

Result<QString> readConfigFile(const QString &path)
{
    return readTextFile(path, maxConfigBytes, ByteOrderMark::Keep);
}

Result<ConfigFolder> ConfigFolder::read(const QString &path)
{
    const QDir folder = QFileInfo(path).dir();
    const QString asked = QFileInfo(path).fileName();
    const auto text = readConfigFile(path);
    if (!text)
        return text.error();
    if (asked != mainFile && folder.exists(mainFile)) {
        if (const auto whole = read(folder.filePath(mainFile)); whole && whole->files.contains(asked))
            return whole;
    }

    Files files{{asked, *text}};
    std::optional<Error> failure;
    const auto load = [&](const QString &name) {
        if (files.contains(name) || !QFileInfo(folder.filePath(name)).isFile())
            return;
        if (const auto other = readConfigFile(folder.filePath(name)))
            files.insert(name, *other);
        else
            failure = other.error();
    };
    const QStringList names = folder.entryList({"*.conf"}, QDir::Files);
    for (const QString &name : names) {
        if (grammarOf(asked) == mainFile && grammarOf(name) != mainFile)
            load(name);
    }
    load("job_submit.lua");
    const QStringList roots = files.keys();
    for (const QString &root : roots)
        followIncludes(files, root, load);
    if (failure)
        return *failure;
    return ConfigFolder{files, asked};
}

QStringList fileNames(Files some, const Files &others)
{
    some.insert(others);
    return some.keys();
}

bool isValidFileName(const QString &name)
{
    static const QRegularExpression pattern(QRegularExpression::anchoredPattern("[-._a-zA-Z0-9]{1,253}"));
    return pattern.match(name).hasMatch() && name != u'.' && !name.startsWith("..");
}

} // namespace tenure::slurm
