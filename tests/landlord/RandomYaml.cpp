#include "RandomYaml.h"

#include <QJsonArray>
#include <QJsonObject>

namespace tenure::test {

QString RandomYaml::document(bool withAliases)
{
    m_withAliases = withAliases;
    QString text = pick({"", "# head\n", "---\n"}) + block(false, 0, 3) + "last: 1" + pick({"\n", "", "\n# foot\n"});
    return oneIn(3) ? text.replace('\n', "\r\n") : text;
}

QJsonValue RandomYaml::value(int depth)
{
    if (depth > 0 && oneIn(3)) {
        QJsonArray array;
        QJsonObject object;
        for (int i = below(3); i > 0; --i) {
            array.append(value(depth - 1));
            object.insert(oneIn(4) ? pick({"a b", "no", "<<", "x: y", "1"}) : freshKey(), array.last());
        }
        return oneIn(2) ? QJsonValue(array) : QJsonValue(object);
    }
    if (oneIn(4))
        return QJsonArray{true, 12, -0.5, QJsonValue()}.at(below(4));
    return pick({"word",    "two words", "no",          "010", "1e3",  "",           " x ",        "*.a.edu",
                 "a: b",    "a #b",      "it's \"so\"", "[x]", "a,b",  "one\ntwo\n", "one\n  two", "\nx",
                 "\tx\r\n", "é🙂",       "- x",         "~",   "a\\b", "---",        "%x"});
}

QString RandomYaml::comment()
{
    return oneIn(3) ? " # c" + QString::number(++m_counter) : QString();
}

QString RandomYaml::flow(int depth, const QString &margin)
{
    if (m_withAliases && !m_anchors.isEmpty() && oneIn(4))
        return '*' + pick(m_anchors);
    if (depth <= 0 || oneIn(2))
        return pick({"plain", "two words", "'it''s # so'", "\"a\\\"b\"", "yes", "010", "1.5", "~", "é🙂", "!!str 5"});
    const bool isList = oneIn(2);
    const int count = below(4);
    QString text = isList ? "[" : "{";
    for (int i = 0; i < count; ++i) {
        text += margin.isEmpty() ? pick({"", " "}) : '\n' + margin;
        text += isList ? flow(depth - 1, {}) : freshKey() + ": " + (oneIn(8) ? "" : flow(depth - 1, {}));
        text += i + 1 < count || oneIn(4) ? "," : "";
        text += margin.isEmpty() ? QString() : comment();
    }
    return text + (margin.isEmpty() ? QString() : '\n' + margin) + (isList ? "]" : "}");
}

QString RandomYaml::block(bool isList, int column, int depth)
{
    const QString margin(column, ' ');
    QString text;
    for (int i = 0, count = 1 + below(3); i < count; ++i) {
        if (i > 0 && oneIn(4))
            text += pick({"\n", margin + "# above " + freshKey() + '\n'});
        text += margin + (isList ? QString("-") : pick({"%1:", "%1:", "'%1':", "%1 :"}).arg(freshKey()));
        text += afterIndicator(isList, column, depth);
        if (!isList && i == 0 && m_withAliases && !m_mappingAnchors.isEmpty() && oneIn(3))
            text += margin + pick({"<<: *%1\n", "<<: [*%1]\n"}).arg(pick(m_mappingAnchors));
    }
    return text;
}

QString RandomYaml::afterIndicator(bool isItem, int column, int depth)
{
    const QString margin(column + 2, ' ');
    const QString name = oneIn(4) ? freshKey() : QString();
    QString text = name.isEmpty() ? name : " &" + name;
    if (depth > 0 && !oneIn(3)) {
        const bool isList = oneIn(2);
        if (isItem && name.isEmpty() && !oneIn(4))
            return block(isList, column + 2, depth - 1).sliced(column + 1);
        text += comment() + '\n';
        text += block(isList, column + (isList && !isItem ? 2 * below(3) : 2 + 2 * below(2)), depth - 1);
        if (!isList && !name.isEmpty())
            m_mappingAnchors.append(name);
    } else if (oneIn(8)) {
        text += pick({" |", " |-", " >"}) + comment() + '\n' + margin + "first\n\n" + margin + "# second\n";
    } else if (oneIn(8)) {
        text += comment() + pick({"\n", '\n' + margin + "on the\n" + margin + "next lines\n"});
    } else {
        const QString written = flow(2, oneIn(3) ? margin : QString());
        if (written.startsWith('*'))
            return ' ' + written + comment() + '\n';
        text += ' ' + written + comment() + '\n';
    }
    if (!name.isEmpty())
        m_anchors.append(name);
    return text;
}

} // namespace tenure::test
