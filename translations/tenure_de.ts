<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<extra-translated-by>Model-translated: a language model wrote this catalogue, and no person has reviewed it.</extra-translated-by>
</TS>
