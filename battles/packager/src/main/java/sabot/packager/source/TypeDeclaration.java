package sabot.packager.source;

import java.util.List;

/**
 * A top-level type in a source file.
 *
 * @param isConcrete whether it is a class that is not abstract
 * @param supertypes the names after {@code extends} and {@code implements}, as the source spells them
 * @param line the line of the declaration, from 1
 */
public record TypeDeclaration(String name, boolean isPublic, boolean isConcrete, List<String> supertypes, int line) {}
