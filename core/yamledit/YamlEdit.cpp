#include "YamlEdit.h"

#include "Editor.h"
#include "base/Tr.h"

#include <QRegularExpression>

namespace tenure::yamledit {
namespace {

/// Edits a copy, so that a failure half-way leaves nothing behind.
Status transact(Document &document, const YamlPath &path, const std::function<bool(Editor &)> &edit)
{
    // YAML ends a line at these too, but the editor counts lines by LF.
    static const QRegularExpression otherBreak(R"(\r(?!\n)|[\x{85}\x{2028}\x{2029}])");
    if (const qsizetype at = document.text().indexOf(otherBreak); at >= 0) {
        return Error(Error::Kind::Invalid,
                     Tr::tr("Line %1 has a line break other than LF or CRLF, so the form cannot edit this text.")
                         .arg(document.text().first(at).count(u'\n') + 1),
                     Tr::tr("Change it in the YAML text."));
    }
    Document copy = document;
    Editor editor(copy);
    if (!edit(editor)) {
        return Error(Error::Kind::Invalid, Tr::tr("“%1” cannot be edited in place.").arg(pathText(path)),
                     Tr::tr("Change it in the YAML text."));
    }
    document = copy;
    return Ok();
}

Error nothingAt(const YamlPath &path)
{
    return {Error::Kind::NotFound, Tr::tr("The YAML has no “%1”.").arg(pathText(path))};
}

bool endsInIndex(const YamlPath &path)
{
    return !path.isEmpty() && path.last().isIndex();
}

Status checkNewKey(const Document &document, const YamlPath &path, const QString &key)
{
    if (path.isEmpty() || endsInIndex(path) || document.value(path).isUndefined())
        return nothingAt(path);
    if (!document.value(parentOf(path) + YamlPath{key}).isUndefined())
        return Error(Error::Kind::Invalid, Tr::tr("“%1” is already there.").arg(key), Tr::tr("Choose another name."));
    return Ok();
}

} // namespace

Result<Document> Document::parse(const QString &text, int index, MergeRule rule)
{
    const auto tree = YamlTree::parse(text, rule);
    if (!tree)
        return tree.error();
    Document document;
    document.m_tree = *tree;
    document.m_index = index;
    if (document.root())
        document.m_value = tree->value(*document.root());
    else if (index != 0)
        return Error(Error::Kind::NotFound, Tr::tr("The YAML has no document number %1.").arg(index + 1));
    return document;
}

QJsonValue Document::value(const YamlPath &path) const
{
    QJsonValue found = m_value;
    for (const YamlKey &key : path)
        found = key.isIndex() ? found[key.index] : found[key.name];
    return found;
}

Status Document::set(const YamlPath &path, const QJsonValue &value)
{
    if (path.isEmpty() && value.isUndefined())
        return nothingAt(path);
    return transact(*this, path, [&](Editor &editor) { return editor.set(path, value); });
}

Status Document::insert(const YamlPath &path, const QJsonValue &value)
{
    return transact(*this, path, [&](Editor &editor) { return endsInIndex(path) && editor.insert(path, value); });
}

Status Document::remove(const YamlPath &path)
{
    return value(path).isUndefined() ? nothingAt(path) : set(path, QJsonValue::Undefined);
}

Status Document::rename(const YamlPath &path, const QString &key)
{
    if (Status free = checkNewKey(*this, path, key); !free)
        return free;
    return transact(*this, path, [&](Editor &editor) { return editor.rename(path, key); });
}

Status Document::move(const YamlPath &from, const YamlPath &to)
{
    if (!endsInIndex(from) || value(from).isUndefined())
        return nothingAt(from);
    if (to == from)
        return Ok();
    if (to.mid(0, from.size()) == from)
        return Error(Error::Kind::Invalid, Tr::tr("“%1” cannot be moved into itself.").arg(pathText(from)));
    return transact(*this, to, [&](Editor &editor) { return endsInIndex(to) && editor.move(from, to); });
}

Status Document::duplicate(const YamlPath &path, const QString &key)
{
    if (Status free = checkNewKey(*this, path, key); !free)
        return free;
    return transact(*this, path, [&](Editor &editor) { return editor.duplicate(path, key); });
}

Status Document::removeRepeats(const YamlPath &path)
{
    if (path.isEmpty() || value(path).isUndefined())
        return nothingAt(path);
    return transact(*this, path, [&](Editor &editor) { return editor.removeRepeats(path); });
}

Status Document::respell(const YamlNode &scalar, const QJsonValue &value)
{
    const Splicer splicer(m_tree, {.usesLiterals = false});
    QString respelled = splicer.spliced(splicer.replace(scalar, YamlFragment::of(value), scalar.anchor));
    if (!text().endsWith(u'\n'))
        respelled.chop(splicer.lineEnd().size());
    const auto parsed = parse(respelled, m_index, m_tree.mergeRule());
    if (!parsed)
        return parsed.error();
    m_tree = parsed->m_tree;
    m_value = parsed->m_value;
    return Ok();
}

} // namespace tenure::yamledit
