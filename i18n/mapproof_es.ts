<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
 <context>
  <name>MapProof</name>
  <message>
   <source>Accuracy report</source>
   <translation>Informe de exactitud</translation>
  </message>
  <message>
   <source>Reports the confusion matrix, accuracies, kappa and error-adjusted areas of a map, with intervals.</source>
   <translation>Presenta la matriz de confusión, las exactitudes, el índice kappa y las áreas ajustadas de un mapa, con intervalos.</translation>
  </message>
  <message>
   <source>For a sample drawn by MapProof, choose the layer and run. For points labelled elsewhere, also give the map or a table of class areas, so that each point gets its proper weight.</source>
   <translation>Para una muestra sorteada por MapProof, elija la capa y ejecute. Para puntos etiquetados en otro programa, indique también el mapa o una tabla de áreas de las clases, para que cada punto reciba el peso que le corresponde.</translation>
  </message>
  <message>
   <source>The sample is checked first. Points that were not drawn at random get the matrix and kappa, but no areas.</source>
   <translation>Primero se revisa la muestra. Con puntos que no se sortearon al azar se obtienen la matriz y el índice kappa, pero no las áreas.</translation>
  </message>
  <message>
   <source>Every point is used, or counted in the report under the reason why not.</source>
   <translation>Cada punto se usa, o se cuenta en el informe bajo el motivo por el que no se usó.</translation>
  </message>
  <message>
   <source>Training polygons</source>
   <translation>Polígonos de entrenamiento</translation>
  </message>
  <message>
   <source>Points that fall in them are flagged, since they flatter the map.</source>
   <translation>Los puntos que caen en ellos se señalan, porque hacen que el mapa parezca mejor.</translation>
  </message>
  <message>
   <source>Points by agreement</source>
   <translation>Puntos por concordancia</translation>
  </message>
  <message>
   <source>The sample, styled by agreement. “recheck” marks points on which a rare class's area hangs.</source>
   <translation>La muestra, simbolizada por concordancia. “recheck” marca los puntos de los que depende el área de una clase rara.</translation>
  </message>
  <message>
   <source>Area report</source>
   <translation>Informe de áreas</translation>
  </message>
  <message>
   <source>Estimates the area of each class, and its changes over time, from a labelled sample alone.</source>
   <translation>Estima el área de cada clase, y sus cambios en el tiempo, solo con una muestra etiquetada.</translation>
  </message>
  <message>
   <source>It needs no map classes, so the strata can be anything. For a sample drawn by MapProof, choose the layer and run. For any other, also give its stratum field and the strata's areas.</source>
   <translation>No necesita clases del mapa, así que sirve cualquier estratificación. Para una muestra sorteada por MapProof, elija la capa y ejecute. Para cualquier otra, indique también su campo de estrato y las áreas de los estratos.</translation>
  </message>
  <message>
   <source>With a label field for each date, it also gives the changes and annual rates. Labels between 0 and 1 are shares of a pixel.</source>
   <translation>Con un campo de etiqueta por fecha, da también los cambios y las tasas anuales. Las etiquetas entre 0 y 1 son proporciones de un píxel.</translation>
  </message>
  <message>
   <source>Labelled sample</source>
   <translation>Muestra etiquetada</translation>
  </message>
  <message>
   <source>Points, or a plain table such as a CSV file.</source>
   <translation>Puntos, o una tabla simple, como un archivo CSV.</translation>
  </message>
  <message>
   <source>Label fields</source>
   <translation>Campos de etiqueta</translation>
  </message>
  <message>
   <source>One or more, in order of time. A point counts if it has them all. If not set, “ref_class”, “GrndTruth” or “reference”.</source>
   <translation>Uno o más, en orden cronológico. Un punto cuenta si los tiene todos. Si no se indica, “ref_class”, “GrndTruth” o “reference”.</translation>
  </message>
  <message>
   <source>Years</source>
   <translation>Años</translation>
  </message>
  <message>
   <source>For annual rates: one for each field, or one more if the fields are the periods between them. If not set, those in the fields' names.</source>
   <translation>Para las tasas anuales: uno por campo, o uno más si los campos son los períodos entre ellos. Si no se indican, los de los nombres de los campos.</translation>
  </message>
  <message>
   <source>Map</source>
   <translation>Mapa</translation>
  </message>
  <message>
   <source>Its classes serve as strata, for points that have no others.</source>
   <translation>Sus clases sirven de estratos para los puntos que no tienen otros.</translation>
  </message>
  <message>
   <source>Plot field</source>
   <translation>Campo de parcela</translation>
  </message>
  <message>
   <source>Where each plot that was drawn has a row for each of its points. If not set, “plotid” in a file from Collect Earth Online.</source>
   <translation>Para cuando cada parcela sorteada tiene una fila por cada uno de sus puntos. Si no se indica, “plotid” en un archivo de Collect Earth Online.</translation>
  </message>
  <message>
   <source>Classes to merge or rename</source>
   <translation>Clases para unir o renombrar</translation>
  </message>
  <message>
   <source>A table with the columns “class” and “new_class”. It applies to every label field.</source>
   <translation>Una tabla con las columnas “class” y “new_class”. Se aplica a todos los campos de etiqueta.</translation>
  </message>
  <message>
   <source>new class field</source>
   <translation>campo de la nueva clase</translation>
  </message>
  <message>
   <source>Areas</source>
   <translation>Áreas</translation>
  </message>
  <message>
   <source>A row for each class, in each field, change and region.</source>
   <translation>Una fila por clase, en cada campo, cambio y región.</translation>
  </message>
  <message>
   <source>Used</source>
   <translation>Usados</translation>
  </message>
  <message>
   <source>Left out</source>
   <translation>Excluidos</translation>
  </message>
  <message>
   <source>Class areas</source>
   <translation>Áreas de las clases</translation>
  </message>
  <message>
   <source>Counts the pixels of each class exactly, and gives their true area.</source>
   <translation>Cuenta exactamente los píxeles de cada clase y da su área real.</translation>
  </message>
  <message>
   <source>Maps in degrees, in Web Mercator or in any projection that distorts areas by 0.5% or more are measured on the ellipsoid. The table serves as the strata table of an accuracy report.</source>
   <translation>Los mapas en grados, en Web Mercator o en cualquier proyección que distorsione las áreas un 0,5 % o más se miden sobre el elipsoide. La tabla sirve como tabla de estratos de un informe de exactitud.</translation>
  </message>
  <message>
   <source>One row a class: class, name, pixels, area_ha and share.</source>
   <translation>Una fila por clase: class, name, pixels, area_ha y share.</translation>
  </message>
  <message>
   <source>Classes</source>
   <translation>Clases</translation>
  </message>
  <message>
   <source>Pixels</source>
   <translation>Píxeles</translation>
  </message>
  <message>
   <source>Area (ha)</source>
   <translation>Área (ha)</translation>
  </message>
  <message>
   <source>Classify soil cover</source>
   <translation>Clasificar la cobertura del suelo</translation>
  </message>
  <message>
   <source>Measures the share of the ground that green plants and straw cover, in one photo, a folder of them, or an orthomosaic.</source>
   <translation>Mide la proporción del suelo cubierta por plantas verdes y rastrojo, en una foto, en una carpeta de fotos o en un ortomosaico.</translation>
  </message>
  <message>
   <source>Green cover needs no model. To measure straw too, teach it with “Train a soil-cover classifier”.</source>
   <translation>La cobertura verde no necesita modelo. Para medir también el rastrojo, enséñeselo con “Entrenar un clasificador de cobertura del suelo”.</translation>
  </message>
  <message>
   <source>A photo unlike those that the model learned from is named, gets no figure, and stays out of the mean.</source>
   <translation>Una foto distinta de aquellas con las que aprendió el modelo se señala por su nombre, no recibe cifra y queda fuera de la media.</translation>
  </message>
  <message>
   <source>For a cover with an interval, ask for the validation sample, label it with the dock, and run “Accuracy report”.</source>
   <translation>Para obtener la cobertura con un intervalo, pida la muestra de validación, etiquétela con el panel y ejecute “Informe de exactitud”.</translation>
  </message>
  <message>
   <source>Photos</source>
   <translation>Fotos</translation>
  </message>
  <message>
   <source>Colour images of any size.</source>
   <translation>Imágenes en color de cualquier tamaño.</translation>
  </message>
  <message>
   <source>Folder of photos</source>
   <translation>Carpeta de fotos</translation>
  </message>
  <message>
   <source>Every colour photo in it is classified, beside any that are chosen above.</source>
   <translation>Se clasifican todas sus fotos en color, además de las elegidas arriba.</translation>
  </message>
  <message>
   <source>Model</source>
   <translation>Modelo</translation>
  </message>
  <message>
   <source>From “Train a soil-cover classifier”. If not set, the built-in network finds green plants.</source>
   <translation>El de “Entrenar un clasificador de cobertura del suelo”. Si no se indica, la red integrada detecta las plantas verdes.</translation>
  </message>
  <message>
   <source>Validation pixels a photo</source>
   <translation>Píxeles de validación por foto</translation>
  </message>
  <message>
   <source>Used only if the validation sample is made.</source>
   <translation>Solo se usa si se crea la muestra de validación.</translation>
  </message>
  <message>
   <source>Validate green and straw apart</source>
   <translation>Validar el verde y el rastrojo por separado</translation>
  </message>
  <message>
   <source>The sample then has three classes to label, in place of cover and soil.</source>
   <translation>La muestra tiene entonces tres clases para etiquetar, en lugar de cobertura y suelo.</translation>
  </message>
  <message>
   <source>Folder for the classified rasters</source>
   <translation>Carpeta para los rásteres clasificados</translation>
  </message>
  <message>
   <source>One GeoTIFF a photo: 0 is cover, and 1 is the rest. A model that knows straw adds another: 0 is green, 1 is soil, and 2 is straw.</source>
   <translation>Un GeoTIFF por foto: 0 es cobertura y 1 es el resto. Un modelo que reconoce el rastrojo agrega otro: 0 es verde, 1 es suelo y 2 es rastrojo.</translation>
  </message>
  <message>
   <source>Cover by photo</source>
   <translation>Cobertura por foto</translation>
  </message>
  <message>
   <source>One row a photo: image, cover_pct, pixels, raster, green_pct, straw_pct and unlike.</source>
   <translation>Una fila por foto: image, cover_pct, pixels, raster, green_pct, straw_pct y unlike.</translation>
  </message>
  <message>
   <source>Validation sample</source>
   <translation>Muestra de validación</translation>
  </message>
  <message>
   <source>Random pixels of each photo, ready to label.</source>
   <translation>Píxeles aleatorios de cada foto, listos para etiquetar.</translation>
  </message>
  <message>
   <source>Mean cover (%)</source>
   <translation>Cobertura media (%)</translation>
  </message>
  <message>
   <source>Mean green cover (%)</source>
   <translation>Cobertura verde media (%)</translation>
  </message>
  <message>
   <source>Mean straw cover (%)</source>
   <translation>Cobertura media de rastrojo (%)</translation>
  </message>
  <message>
   <source>Photos with no figure</source>
   <translation>Fotos sin cifra</translation>
  </message>
  <message>
   <source>Combine two maps into strata</source>
   <translation>Combinar dos mapas en estratos</translation>
  </message>
  <message>
   <source>Makes one class of each pair of classes in two maps, such as forest in 2015 and pasture in 2020.</source>
   <translation>Crea una clase por cada par de clases de dos mapas, como bosque en 2015 y pastizal en 2020.</translation>
  </message>
  <message>
   <source>A change map is only as good as its change classes, so draw the sample from this raster. A second map of districts gives strata by class and district in the same way.</source>
   <translation>Un mapa de cambios vale lo que valen sus clases de cambio, así que sortee la muestra en este ráster. Del mismo modo, un segundo mapa de distritos da estratos por clase y distrito.</translation>
  </message>
  <message>
   <source>Codes read as from and to: 102 is class 1 in the first map and class 2 in the second.</source>
   <translation>Los códigos se leen como origen y destino: 102 es la clase 1 en el primer mapa y la clase 2 en el segundo.</translation>
  </message>
  <message>
   <source>Second map</source>
   <translation>Segundo mapa</translation>
  </message>
  <message>
   <source>The later date, or districts. It is brought to the first map's pixels.</source>
   <translation>La fecha posterior, o los distritos. Se ajusta a los píxeles del primer mapa.</translation>
  </message>
  <message>
   <source>The second map shows</source>
   <translation>El segundo mapa muestra</translation>
  </message>
  <message>
   <source>With zones, equal codes in the two maps do not mean that nothing changed.</source>
   <translation>Con zonas, un mismo código en los dos mapas no significa que no hubo cambio.</translation>
  </message>
  <message>
   <source>The same classes at a later date</source>
   <translation>Las mismas clases en una fecha posterior</translation>
  </message>
  <message>
   <source>Zones, such as districts</source>
   <translation>Zonas, como distritos</translation>
  </message>
  <message>
   <source>Combined strata</source>
   <translation>Estratos combinados</translation>
  </message>
  <message>
   <source>A GeoTIFF with a name and a colour for each pair.</source>
   <translation>Un GeoTIFF con un nombre y un color para cada par.</translation>
  </message>
  <message>
   <source>Transition table</source>
   <translation>Tabla de transición</translation>
  </message>
  <message>
   <source>One row a pair: class, name, from_class, to_class, pixels, area_ha and share.</source>
   <translation>Una fila por par: class, name, from_class, to_class, pixels, area_ha y share.</translation>
  </message>
  <message>
   <source>Share of the area that changed</source>
   <translation>Proporción del área que cambió</translation>
  </message>
  <message>
   <source>Compare two maps on one sample</source>
   <translation>Comparar dos mapas con una muestra</translation>
  </message>
  <message>
   <source>Tests whether one map is more accurate than another, overall and class by class.</source>
   <translation>Prueba si un mapa es más exacto que otro, en conjunto y clase por clase.</translation>
  </message>
  <message>
   <source>Both maps are judged at the same points, so the test is paired, and weighted by the design. McNemar's test is added where all points weigh the same. Differences are the first map less the second.</source>
   <translation>Los dos mapas se evalúan en los mismos puntos, así que la prueba es pareada, y se pondera según el diseño. Si todos los puntos pesan lo mismo, se agrega la prueba de McNemar. Las diferencias son el primer mapa menos el segundo.</translation>
  </message>
  <message>
   <source>The map to compare with, with the same class names or codes.</source>
   <translation>El mapa con el que se compara, con los mismos nombres o códigos de clase.</translation>
  </message>
  <message>
   <source>Second map class field</source>
   <translation>Campo de clase del segundo mapa</translation>
  </message>
  <message>
   <source>Each point's class on the second map, in place of the map itself.</source>
   <translation>La clase de cada punto en el segundo mapa, en lugar del propio mapa.</translation>
  </message>
  <message>
   <source>Difference in overall accuracy</source>
   <translation>Diferencia de exactitud global</translation>
  </message>
  <message>
   <source>Standard error of the difference</source>
   <translation>Error estándar de la diferencia</translation>
  </message>
  <message>
   <source>p-value</source>
   <translation>Valor p</translation>
  </message>
  <message>
   <source>Overall accuracy of the first map</source>
   <translation>Exactitud global del primer mapa</translation>
  </message>
  <message>
   <source>Overall accuracy of the second map</source>
   <translation>Exactitud global del segundo mapa</translation>
  </message>
  <message>
   <source>Compare with a reference map</source>
   <translation>Comparar con un mapa de referencia</translation>
  </message>
  <message>
   <source>Compares every pixel of a map with a reference raster or reference polygons.</source>
   <translation>Compara cada píxel de un mapa con un ráster o unos polígonos de referencia.</translation>
  </message>
  <message>
   <source>A reference on another grid or in another CRS is brought to the map's pixels by nearest neighbour. This is a census, so the report has no sampling errors. It shows agreement, which is accuracy only as far as the reference is right.</source>
   <translation>Una referencia en otra cuadrícula o en otro SRC se ajusta a los píxeles del mapa por vecino más próximo. Es un censo, así que el informe no tiene errores de muestreo. Muestra la concordancia, que solo es exactitud en la medida en que la referencia sea correcta.</translation>
  </message>
  <message>
   <source>Reference raster or polygons</source>
   <translation>Ráster o polígonos de referencia</translation>
  </message>
  <message>
   <source>Its classes are matched to the map's by name, or else by code. It may show one class alone, such as burn scars.</source>
   <translation>Sus clases se emparejan con las del mapa por nombre o, si no, por código. Puede mostrar una sola clase, como cicatrices de quema.</translation>
  </message>
  <message>
   <source>Disagreement</source>
   <translation>Desacuerdo</translation>
  </message>
  <message>
   <source>A raster of 0 where the maps agree, and 1 where they differ.</source>
   <translation>Un ráster con 0 donde los mapas concuerdan y 1 donde difieren.</translation>
  </message>
  <message>
   <source>Export plots for Collect Earth Online</source>
   <translation>Exportar parcelas para Collect Earth Online</translation>
  </message>
  <message>
   <source>Writes a sample as the CSV file of plots that Collect Earth Online takes.</source>
   <translation>Guarda una muestra como el archivo CSV de parcelas que acepta Collect Earth Online.</translation>
  </message>
  <message>
   <source>When the plots are labelled, download the sample data and bring it back with “Merge labels”.</source>
   <translation>Cuando las parcelas estén etiquetadas, descargue los datos de la muestra e incorpórelos con “Unir etiquetas”.</translation>
  </message>
  <message>
   <source>Sample</source>
   <translation>Muestra</translation>
  </message>
  <message>
   <source>Points in any CRS. Their “id” becomes PLOTID.</source>
   <translation>Puntos en cualquier SRC. Su “id” pasa a ser PLOTID.</translation>
  </message>
  <message>
   <source>Include the map class</source>
   <translation>Incluir la clase del mapa</translation>
  </message>
  <message>
   <source>Interpreters who see it tend to agree with it, which flatters the map.</source>
   <translation>Los intérpretes que la ven tienden a coincidir con ella, y eso hace que el mapa parezca mejor.</translation>
  </message>
  <message>
   <source>Map class field</source>
   <translation>Campo de clase del mapa</translation>
  </message>
  <message>
   <source>If not set, “map_class”.</source>
   <translation>Si no se indica, “map_class”.</translation>
  </message>
  <message>
   <source>Plots</source>
   <translation>Parcelas</translation>
  </message>
  <message>
   <source>LON, LAT and PLOTID, in WGS 84.</source>
   <translation>LON, LAT y PLOTID, en WGS 84.</translation>
  </message>
  <message>
   <source>Points</source>
   <translation>Puntos</translation>
  </message>
  <message>
   <source>Fire report from verdicts</source>
   <translation>Informe de focos a partir de veredictos</translation>
  </message>
  <message>
   <source>Turns the verdicts on a sample of fire points into the frequency of each ring, with intervals.</source>
   <translation>Convierte los veredictos de una muestra de focos de calor en la frecuencia de cada anillo, con intervalos.</translation>
  </message>
  <message>
   <source>A verdict is the smallest radius that holds burn evidence, in metres or kilometres, or “none”, or “unobservable”.</source>
   <translation>Un veredicto es el menor radio que contiene evidencia de quema, en metros o kilómetros, o “none”, o “unobservable”.</translation>
  </message>
  <message>
   <source>Interpreted sample</source>
   <translation>Muestra interpretada</translation>
  </message>
  <message>
   <source>A layer or a table with a verdict for each point.</source>
   <translation>Una capa o una tabla con un veredicto para cada punto.</translation>
  </message>
  <message>
   <source>Verdict field</source>
   <translation>Campo de veredicto</translation>
  </message>
  <message>
   <source>If not set, “verdict”.</source>
   <translation>Si no se indica, “verdict”.</translation>
  </message>
  <message>
   <source>Population size</source>
   <translation>Tamaño de la población</translation>
  </message>
  <message>
   <source>How many points the sample was drawn from. A sample drawn by MapProof carries it.</source>
   <translation>De cuántos puntos se sorteó la muestra. Una muestra sorteada por MapProof ya lo incluye.</translation>
  </message>
  <message>
   <source>Radii (m)</source>
   <translation>Radios (m)</translation>
  </message>
  <message>
   <source>If not set, those that the sample carries, or 1500, 3000, 6000.</source>
   <translation>Si no se indican, los que incluye la muestra, o 1500, 3000, 6000.</translation>
  </message>
  <message>
   <source>Mosaic field</source>
   <translation>Campo de mosaico</translation>
  </message>
  <message>
   <source>Names each mosaic. Joined samples are weighed by their populations in any case.</source>
   <translation>Da nombre a cada mosaico. Las muestras unidas se ponderan por sus poblaciones en cualquier caso.</translation>
  </message>
  <message>
   <source>Sample fire points to check by eye</source>
   <translation>Muestrear focos de calor para revisión visual</translation>
  </message>
  <message>
   <source>Picks the fire points of the days before an image, and draws a sample of them to check by eye.</source>
   <translation>Toma los focos de calor de los días previos a una imagen y sortea una muestra de ellos para revisarla visualmente.</translation>
  </message>
  <message>
   <source>The sample is sized for the margin and confidence that you set, and drawn at even steps down the list from a random start.</source>
   <translation>El tamaño de la muestra se calcula para el margen y la confianza que usted indique. Los focos se toman de la lista a pasos iguales, con un arranque aleatorio.</translation>
  </message>
  <message>
   <source>Next, give each point its “verdict” with the labelling dock, and run “Fire report from verdicts”.</source>
   <translation>Luego, dé a cada foco su “verdict” con el panel de etiquetado y ejecute “Informe de focos a partir de veredictos”.</translation>
  </message>
  <message>
   <source>Fire sample</source>
   <translation>Muestra de focos</translation>
  </message>
  <message>
   <source>Minimum points a class</source>
   <translation>Mínimo de puntos por clase</translation>
  </message>
  <message>
   <source>If not set, 50, or 75 past 12 classes, but lower if the large classes would lose over half of their share. In a sample aimed at one class, 10.</source>
   <translation>Si no se indica, 50, o 75 con más de 12 clases, pero menos si las clases grandes perdieran más de la mitad de su parte. En una muestra dirigida a una clase, 10.</translation>
  </message>
  <message>
   <source>Expected accuracy by class</source>
   <translation>Exactitud esperada por clase</translation>
  </message>
  <message>
   <source>A table with the columns “class” and “accuracy”: the user's accuracy that you expect, as a fraction.</source>
   <translation>Una tabla con las columnas “class” y “accuracy”: la exactitud del usuario que usted espera, como fracción.</translation>
  </message>
  <message>
   <source>accuracy field</source>
   <translation>campo de exactitud</translation>
  </message>
  <message>
   <source>Class whose area matters</source>
   <translation>Clase cuya área interesa</translation>
  </message>
  <message>
   <source>Probability of that class</source>
   <translation>Probabilidad de esa clase</translation>
  </message>
  <message>
   <source>A raster from 0 to 1, or to 100, as many classifiers give. It finds the doubtful pixels better than the class's edge does.</source>
   <translation>Un ráster de 0 a 1, o a 100, como el que dan muchos clasificadores. Encuentra los píxeles dudosos mejor que el borde de la clase.</translation>
  </message>
  <message>
   <source>Band of the probability raster</source>
   <translation>Banda del ráster de probabilidad</translation>
  </message>
  <message>
   <source>The first, if not set.</source>
   <translation>Si no se indica, la primera.</translation>
  </message>
  <message>
   <source>A table with the columns “class” and “new_class”. The sample is drawn from the new classes, and labelled in them.</source>
   <translation>Una tabla con las columnas “class” y “new_class”. La muestra se sortea en las clases nuevas y se etiqueta con ellas.</translation>
  </message>
  <message>
   <source>Sampling</source>
   <translation>Muestreo</translation>
  </message>
  <message>
   <source>Reference labels</source>
   <translation>Etiquetas de referencia</translation>
  </message>
  <message>
   <source>Accuracy</source>
   <translation>Exactitud</translation>
  </message>
  <message>
   <source>Fire points</source>
   <translation>Focos de calor</translation>
  </message>
  <message>
   <source>Soil cover</source>
   <translation>Cobertura del suelo</translation>
  </message>
  <message>
   <source>“{label}” ({name}) is missing, cannot be opened or is out of range. {help}</source>
   <translation>“{label}” ({name}) falta, no se puede abrir o está fuera de rango. {help}</translation>
  </message>
  <message>
   <source>A raster of class codes, or polygons with a class field. Names and colours come from its style.</source>
   <translation>Un ráster de códigos de clase, o polígonos con un campo de clase. Los nombres y colores se toman de su estilo.</translation>
  </message>
  <message>
   <source>Band of the map</source>
   <translation>Banda del mapa</translation>
  </message>
  <message>
   <source>Extra nodata codes of the map</source>
   <translation>Otros códigos sin datos del mapa</translation>
  </message>
  <message>
   <source>Class field of a polygon map</source>
   <translation>Campo de clase de un mapa de polígonos</translation>
  </message>
  <message>
   <source>Band of the second map</source>
   <translation>Banda del segundo mapa</translation>
  </message>
  <message>
   <source>Extra nodata codes of the second map</source>
   <translation>Otros códigos sin datos del segundo mapa</translation>
  </message>
  <message>
   <source>Class field of a second map of polygons</source>
   <translation>Campo de clase de un segundo mapa de polígonos</translation>
  </message>
  <message>
   <source>Band of the reference raster</source>
   <translation>Banda del ráster de referencia</translation>
  </message>
  <message>
   <source>Extra nodata codes of the reference raster</source>
   <translation>Otros códigos sin datos del ráster de referencia</translation>
  </message>
  <message>
   <source>Class field of the reference polygons</source>
   <translation>Campo de clase de los polígonos de referencia</translation>
  </message>
  <message>
   <source>The band that holds the classes. The first, if not set.</source>
   <translation>La banda que contiene las clases. Si no se indica, la primera.</translation>
  </message>
  <message>
   <source>If not set, the field that the layer is styled by, or one named “class”.</source>
   <translation>Si no se indica, el campo con el que está simbolizada la capa, o uno llamado “class”.</translation>
  </message>
  <message>
   <source>Codes to leave out besides the layer's own nodata, such as 0, 255. Write “none” to count every value, the layer's nodata too.</source>
   <translation>Códigos que se excluyen además del valor sin datos de la capa, como 0, 255. Escriba “none” para contar todos los valores, incluido el valor sin datos de la capa.</translation>
  </message>
  <message>
   <source>Longitude or X field of the absences</source>
   <translation>Campo de longitud o X de las ausencias</translation>
  </message>
  <message>
   <source>Latitude or Y field of the absences</source>
   <translation>Campo de latitud o Y de las ausencias</translation>
  </message>
  <message>
   <source>Longitude or X field</source>
   <translation>Campo de longitud o X</translation>
  </message>
  <message>
   <source>Latitude or Y field</source>
   <translation>Campo de latitud o Y</translation>
  </message>
  <message>
   <source>For a table without geometry, whose coordinates have unusual names.</source>
   <translation>Para una tabla sin geometría cuyas coordenadas tienen nombres poco comunes.</translation>
  </message>
  <message>
   <source>Id field</source>
   <translation>Campo de id</translation>
  </message>
  <message>
   <source>If not set, “id”, or else the row numbers.</source>
   <translation>Si no se indica, “id” o, en su defecto, los números de fila.</translation>
  </message>
  <message>
   <source>Needed only if the column has an unusual name.</source>
   <translation>Solo hace falta si la columna tiene un nombre poco común.</translation>
  </message>
  <message>
   <source>{table}: class field</source>
   <translation>{table}: campo de clase</translation>
  </message>
  <message>
   <source>Only pixels whose centres lie in these polygons count.</source>
   <translation>Solo cuentan los píxeles cuyo centro está dentro de estos polígonos.</translation>
  </message>
  <message>
   <source>Area of interest</source>
   <translation>Área de interés</translation>
  </message>
  <message>
   <source>Polygons to keep out of the study, such as training areas. The estimates then hold for the rest of the map.</source>
   <translation>Polígonos que se dejan fuera del estudio, como las áreas de entrenamiento. Las estimaciones valen entonces para el resto del mapa.</translation>
  </message>
  <message>
   <source>Areas to exclude</source>
   <translation>Áreas para excluir</translation>
  </message>
  <message>
   <source>Confidence level</source>
   <translation>Nivel de confianza</translation>
  </message>
  <message>
   <source>A fraction from 0.5 to 0.9999, such as 0.95.</source>
   <translation>Una fracción de 0,5 a 0,9999, como 0,95.</translation>
  </message>
  <message>
   <source>Margin of error</source>
   <translation>Margen de error</translation>
  </message>
  <message>
   <source>Half the width of the interval, as a fraction such as 0.05.</source>
   <translation>La mitad del ancho del intervalo, como fracción; por ejemplo, 0,05.</translation>
  </message>
  <message>
   <source>Random seed</source>
   <translation>Semilla aleatoria</translation>
  </message>
  <message>
   <source>The same seed repeats a run exactly. If not set, one is chosen and reported.</source>
   <translation>La misma semilla repite una ejecución exactamente. Si no se indica, se elige una y se informa.</translation>
  </message>
  <message>
   <source>Seed used</source>
   <translation>Semilla usada</translation>
  </message>
  <message>
   <source>The points in random order, each carrying the design. Save them to a GeoPackage before labelling.</source>
   <translation>Los puntos en orden aleatorio, cada uno con los datos del diseño. Guárdelos en un GeoPackage antes de etiquetar.</translation>
  </message>
  <message>
   <source>Language of the report</source>
   <translation>Idioma del informe</translation>
  </message>
  <message>
   <source>Field names and the JSON file are the same in every language.</source>
   <translation>Los nombres de los campos y el archivo JSON son iguales en todos los idiomas.</translation>
  </message>
  <message>
   <source>Same as QGIS</source>
   <translation>El mismo de QGIS</translation>
  </message>
  <message>
   <source>Report</source>
   <translation>Informe</translation>
  </message>
  <message>
   <source>One file that needs no network, ready to print.</source>
   <translation>Un solo archivo que no necesita conexión, listo para imprimir.</translation>
  </message>
  <message>
   <source>Report as a document</source>
   <translation>Informe como documento</translation>
  </message>
  <message>
   <source>The same report, to edit in Word or LibreOffice.</source>
   <translation>El mismo informe, para editar en Word o LibreOffice.</translation>
  </message>
  <message>
   <source>Tables as a workbook</source>
   <translation>Tablas como libro de cálculo</translation>
  </message>
  <message>
   <source>One sheet for each table of the report, with numbers that are not rounded.</source>
   <translation>Una hoja por cada tabla del informe, con números sin redondear.</translation>
  </message>
  <message>
   <source>Figures for print</source>
   <translation>Figuras para imprimir</translation>
  </message>
  <message>
   <source>Each figure of the report, as SVG and as PNG at 300 dpi.</source>
   <translation>Cada figura del informe, en SVG y en PNG a 300 ppp.</translation>
  </message>
  <message>
   <source>Results as JSON</source>
   <translation>Resultados en JSON</translation>
  </message>
  <message>
   <source>Every figure at full precision, for scripts.</source>
   <translation>Todas las cifras con precisión completa, para scripts.</translation>
  </message>
  <message>
   <source>this kind of destination is not supported</source>
   <translation>no se admite este tipo de destino</translation>
  </message>
  <message>
   <source>it cannot be appended to another layer</source>
   <translation>no se puede añadir a otra capa</translation>
  </message>
  <message>
   <source>A layer, or a CSV or zip file from INPE or FIRMS as it was downloaded.</source>
   <translation>Una capa, o un archivo CSV o zip de INPE o FIRMS tal como se descargó.</translation>
  </message>
  <message>
   <source>Image date</source>
   <translation>Fecha de la imagen</translation>
  </message>
  <message>
   <source>The day of the image that shows the burns. Only points in the window before it count.</source>
   <translation>El día de la imagen que muestra las quemas. Solo cuentan los focos de la ventana previa.</translation>
  </message>
  <message>
   <source>Window (days)</source>
   <translation>Ventana (días)</translation>
  </message>
  <message>
   <source>Whole UTC days before the image date. The image day itself is left out.</source>
   <translation>Días UTC completos antes de la fecha de la imagen. Se excluye el propio día de la imagen.</translation>
  </message>
  <message>
   <source>Observed area</source>
   <translation>Área observada</translation>
  </message>
  <message>
   <source>Scene footprints without their clouds, perhaps with a date each. Points outside are left out, not counted as false.</source>
   <translation>Los contornos de las escenas sin sus nubes, con o sin una fecha cada uno. Los focos de afuera se excluyen; no se cuentan como falsos.</translation>
  </message>
  <message>
   <source>Up to ten, in metres, separated by commas.</source>
   <translation>Hasta diez, en metros, separados por comas.</translation>
  </message>
  <message>
   <source>Use the two half-months before the image</source>
   <translation>Usar las dos quincenas previas a la imagen</translation>
  </message>
  <message>
   <source>In place of the window, as in the original protocol: for 19 October, 16 September to 15 October.</source>
   <translation>En lugar de la ventana, como en el protocolo original: para el 19 de octubre, del 16 de septiembre al 15 de octubre.</translation>
  </message>
  <message>
   <source>Date field of the observed area</source>
   <translation>Campo de fecha del área observada</translation>
  </message>
  <message>
   <source>Each scene's date. If neither this nor the image date is set, a field of dates is looked for.</source>
   <translation>La fecha de cada escena. Si no se indica este campo ni la fecha de la imagen, se busca un campo de fechas.</translation>
  </message>
  <message>
   <source>Date field of the fire points</source>
   <translation>Campo de fecha de los focos de calor</translation>
  </message>
  <message>
   <source>Found by itself in INPE and FIRMS files.</source>
   <translation>Se detecta automáticamente en los archivos de INPE y FIRMS.</translation>
  </message>
  <message>
   <source>Time field of the fire points</source>
   <translation>Campo de hora de los focos de calor</translation>
  </message>
  <message>
   <source>Where the time has a column of its own.</source>
   <translation>Para cuando la hora tiene su propia columna.</translation>
  </message>
  <message>
   <source>Order of day and month</source>
   <translation>Orden del día y el mes</translation>
  </message>
  <message>
   <source>For dates such as 03/04/2022, where the column itself does not settle it.</source>
   <translation>Para fechas como 03/04/2022, cuando la propia columna no lo aclara.</translation>
  </message>
  <message>
   <source>Tell from the dates</source>
   <translation>Deducir de las fechas</translation>
  </message>
  <message>
   <source>Day first</source>
   <translation>Primero el día</translation>
  </message>
  <message>
   <source>Month first</source>
   <translation>Primero el mes</translation>
  </message>
  <message>
   <source>Circles</source>
   <translation>Círculos</translation>
  </message>
  <message>
   <source>True geodesic circles of each radius around each point.</source>
   <translation>Círculos geodésicos verdaderos de cada radio alrededor de cada foco.</translation>
  </message>
  <message>
   <source>Group results by</source>
   <translation>Agrupar los resultados por</translation>
  </message>
  <message>
   <source>Such as confidence or biome. The date field groups by month. If not set, by satellite.</source>
   <translation>Por ejemplo, confianza o bioma. El campo de fecha agrupa por mes. Si no se indica, por satélite.</translation>
  </message>
  <message>
   <source>Share within the smallest radius</source>
   <translation>Proporción dentro del radio menor</translation>
  </message>
  <message>
   <source>Share within the largest radius</source>
   <translation>Proporción dentro del radio mayor</translation>
  </message>
  <message>
   <source>The classes are ordered</source>
   <translation>Las clases tienen un orden</translation>
  </message>
  <message>
   <source>Adds weighted kappa, for classes such as low, medium and high. Their codes, or a matrix's rows, give the order.</source>
   <translation>Agrega el kappa ponderado, para clases como baja, media y alta. El orden lo dan sus códigos, o las filas de una matriz.</translation>
  </message>
  <message>
   <source>Results by class</source>
   <translation>Resultados por clase</translation>
  </message>
  <message>
   <source>A row for each class, which names the map. Merge the tables of a batch to compare maps or years.</source>
   <translation>Una fila por clase, con el nombre del mapa. Una las tablas de un lote para comparar mapas o años.</translation>
  </message>
  <message>
   <source>Overall accuracy</source>
   <translation>Exactitud global</translation>
  </message>
  <message>
   <source>Standard error of overall accuracy</source>
   <translation>Error estándar de la exactitud global</translation>
  </message>
  <message>
   <source>Lower limit of overall accuracy</source>
   <translation>Límite inferior de la exactitud global</translation>
  </message>
  <message>
   <source>Upper limit of overall accuracy</source>
   <translation>Límite superior de la exactitud global</translation>
  </message>
  <message>
   <source>Kappa</source>
   <translation>Kappa</translation>
  </message>
  <message>
   <source>Quantity disagreement</source>
   <translation>Desacuerdo de cantidad</translation>
  </message>
  <message>
   <source>Allocation disagreement</source>
   <translation>Desacuerdo de asignación</translation>
  </message>
  <message>
   <source>“{label}” must be numbers separated by commas.</source>
   <translation>“{label}” debe contener números separados por comas.</translation>
  </message>
  <message>
   <source>“{name}” cannot be opened.</source>
   <translation>No se puede abrir “{name}”.</translation>
  </message>
  <message>
   <source>Seed: {seed}</source>
   <translation>Semilla: {seed}</translation>
  </message>
  <message>
   <source>“{label}” is needed.</source>
   <translation>Falta indicar “{label}”.</translation>
  </message>
  <message>
   <source>A filter or a selection hides part of “{name}”, which would bias the result. Clear it. For a part of the map, use a region field or an area of interest.</source>
   <translation>Un filtro o una selección oculta parte de “{name}”, lo que sesgaría el resultado. Quite el filtro o la selección. Para una parte del mapa, use un campo de región o un área de interés.</translation>
  </message>
  <message>
   <source>“{name}” is a picture in red, green and blue, not a map of class codes. Use the raster that it was made from. If its bands do hold classes, choose one with {parameter}.</source>
   <translation>“{name}” es una imagen en rojo, verde y azul, no un mapa de códigos de clase. Use el ráster con el que se creó. Si sus bandas sí contienen clases, elija una con {parameter}.</translation>
  </message>
  <message>
   <source>{name} has no effect without {other}. Give that, or leave this unset.</source>
   <translation>{name} no tiene efecto sin {other}. Indique este último, o deje el primero sin definir.</translation>
  </message>
  <message>
   <source>{name} has no effect with {other} as it is. Change that, or leave this unset.</source>
   <translation>{name} no tiene efecto con el valor actual de {other}. Cambie este último, o deje el primero sin definir.</translation>
  </message>
  <message>
   <source>The output</source>
   <translation>La salida</translation>
  </message>
  <message>
   <source>Points, a plain table such as a CSV file, or reference polygons whose pixels are all used.</source>
   <translation>Puntos, una tabla simple como un archivo CSV, o polígonos de referencia de los que se usan todos los píxeles.</translation>
  </message>
  <message>
   <source>Reference class field (needed unless MapProof drew the sample)</source>
   <translation>Campo de la clase de referencia (necesario si MapProof no sorteó la muestra)</translation>
  </message>
  <message>
   <source>The true class, as a code or a name. If not set, “ref_class”, “GrndTruth” or “reference”.</source>
   <translation>La clase verdadera, como código o nombre. Si no se indica, “ref_class”, “GrndTruth” o “reference”.</translation>
  </message>
  <message>
   <source>Map (needed unless MapProof drew the sample)</source>
   <translation>Mapa (necesario si MapProof no sorteó la muestra)</translation>
  </message>
  <message>
   <source>Gives each point's map class, and the class areas. A sample drawn by MapProof does not need it.</source>
   <translation>Da la clase del mapa en cada punto y las áreas de las clases. Una muestra sorteada por MapProof no lo necesita.</translation>
  </message>
  <message>
   <source>If not set, the class comes from the map at the point, or else from “map_class” or “Classified”.</source>
   <translation>Si no se indica, la clase se toma del mapa en el punto o, en su defecto, de “map_class” o “Classified”.</translation>
  </message>
  <message>
   <source>Matches</source>
   <translation>Equivalencias</translation>
  </message>
  <message>
   <source>Where labels differ from the map's classes, or are misspelt: Forest = 1; Forrest = Forest; Water = 2. A run that needs them suggests them.</source>
   <translation>Cuando las etiquetas difieren de las clases del mapa, o están mal escritas: Bosque = 1; Bosqe = Bosque; Agua = 2. Una ejecución que las necesite las sugiere.</translation>
  </message>
  <message>
   <source>How points from elsewhere were drawn</source>
   <translation>Cómo se eligieron los puntos de otro origen</translation>
  </message>
  <message>
   <source>They are tested against the map, and get no areas if they are not random. A declared design is taken on trust.</source>
   <translation>Se contrastan con el mapa y, si no son aleatorios, no se estiman áreas. Un diseño declarado se acepta sin comprobarlo.</translation>
  </message>
  <message>
   <source>Test them against the map</source>
   <translation>Contrastarlos con el mapa</translation>
  </message>
  <message>
   <source>At random or on a grid, over the whole map</source>
   <translation>Al azar o en cuadrícula, en todo el mapa</translation>
  </message>
  <message>
   <source>At random within each class or stratum</source>
   <translation>Al azar dentro de cada clase o estrato</translation>
  </message>
  <message>
   <source>At random, with a pixel's chance in proportion to its area</source>
   <translation>Al azar, con probabilidad proporcional al área del píxel</translation>
  </message>
  <message>
   <source>Chosen by hand</source>
   <translation>Elegidos a mano</translation>
  </message>
  <message>
   <source>Stratum field</source>
   <translation>Campo de estrato</translation>
  </message>
  <message>
   <source>The stratum that each point was drawn from, where that is not its map class. If not set, “stratum”.</source>
   <translation>El estrato en el que se sorteó cada punto, cuando no es su clase del mapa. Si no se indica, “stratum”.</translation>
  </message>
  <message>
   <source>Cluster field</source>
   <translation>Campo de conglomerado</translation>
  </message>
  <message>
   <source>The photo, plot or polygon of each point, where points were drawn in groups.</source>
   <translation>La foto, la parcela o el polígono de cada punto, cuando los puntos se sortearon en grupos.</translation>
  </message>
  <message>
   <source>Pixel area field</source>
   <translation>Campo de área del píxel</translation>
  </message>
  <message>
   <source>The area of each point's pixel, where pixels differ but had the same chance. If not set, “unit_ha”, or else from the map.</source>
   <translation>El área del píxel de cada punto, cuando los píxeles difieren pero tuvieron la misma probabilidad. Si no se indica, “unit_ha” o, en su defecto, se toma del mapa.</translation>
  </message>
  <message>
   <source>Region field</source>
   <translation>Campo de región</translation>
  </message>
  <message>
   <source>Adds results for each region, such as a state or a biome.</source>
   <translation>Agrega resultados para cada región, como un estado o un bioma.</translation>
  </message>
  <message>
   <source>Regions, as polygons</source>
   <translation>Regiones, como polígonos</translation>
  </message>
  <message>
   <source>In place of a region field. With the map, each region also shows its mapped area.</source>
   <translation>En lugar de un campo de región. Con el mapa, cada región muestra también su área mapeada.</translation>
  </message>
  <message>
   <source>Field of the regions' names</source>
   <translation>Campo con los nombres de las regiones</translation>
  </message>
  <message>
   <source>If not set, “name”, or the layer's only text field.</source>
   <translation>Si no se indica, “name”, o el único campo de texto de la capa.</translation>
  </message>
  <message>
   <source>CRS of a table's coordinates</source>
   <translation>SRC de las coordenadas de una tabla</translation>
  </message>
  <message>
   <source>If not set, degrees are taken as WGS 84, and other coordinates as the map's.</source>
   <translation>Si no se indica, los grados se toman como WGS 84, y las demás coordenadas, en el SRC del mapa.</translation>
  </message>
  <message>
   <source>Unit of those areas</source>
   <translation>Unidad de esas áreas</translation>
  </message>
  <message>
   <source>Without a known unit, areas are reported as shares.</source>
   <translation>Sin una unidad conocida, las áreas se presentan como proporciones.</translation>
  </message>
  <message>
   <source>Tell from the column's name</source>
   <translation>Deducir del nombre de la columna</translation>
  </message>
  <message>
   <source>Hectares</source>
   <translation>Hectáreas</translation>
  </message>
  <message>
   <source>Square kilometres</source>
   <translation>Kilómetros cuadrados</translation>
  </message>
  <message>
   <source>Square metres</source>
   <translation>Metros cuadrados</translation>
  </message>
  <message>
   <source>Field of the classes' names</source>
   <translation>Campo con los nombres de las clases</translation>
  </message>
  <message>
   <source>If not set, “name”.</source>
   <translation>Si no se indica, “name”.</translation>
  </message>
  <message>
   <source>Areas of the classes or strata</source>
   <translation>Áreas de las clases o los estratos</translation>
  </message>
  <message>
   <source>A table with the columns “class” (or “stratum”) and “area_ha”, such as “Class areas” makes.</source>
   <translation>Una tabla con las columnas “class” (o “stratum”) y “area_ha”, como la que crea “Áreas de las clases”.</translation>
  </message>
  <message>
   <source>area field</source>
   <translation>campo de área</translation>
  </message>
  <message>
   <source>Estimate for the sampled area only</source>
   <translation>Estimar solo para el área muestreada</translation>
  </message>
  <message>
   <source>Go on although some strata have no labelled point. The report then says what area is not covered.</source>
   <translation>Continúa aunque algunos estratos no tengan ningún punto etiquetado. El informe dice entonces qué área no está cubierta.</translation>
  </message>
  <message>
   <source>A table with the columns “class” and “new_class”. It applies to map and reference; the strata stay as drawn.</source>
   <translation>Una tabla con las columnas “class” y “new_class”. Se aplica al mapa y a la referencia; los estratos quedan como en el sorteo.</translation>
  </message>
  <message>
   <source>The reference's classes on the map</source>
   <translation>Las clases de la referencia en el mapa</translation>
  </message>
  <message>
   <source>For a reference with its own codes: its class under “class”, and the map's code or name under “new_class”. Classes with the same name need no row.</source>
   <translation>Para una referencia con códigos propios: su clase en “class”, y el código o nombre del mapa en “new_class”. Las clases con el mismo nombre no necesitan fila.</translation>
  </message>
  <message>
   <source>Ground outside the reference is</source>
   <translation>El terreno fuera de la referencia es</translation>
  </message>
  <message>
   <source>Around a reference of one class, such as burn scars, the area of interest counts as the other class.</source>
   <translation>Alrededor de una referencia de una sola clase, como cicatrices de quema, el área de interés cuenta como la otra clase.</translation>
  </message>
  <message>
   <source>Tell from the reference</source>
   <translation>Deducir de la referencia</translation>
  </message>
  <message>
   <source>Unknown, and left out</source>
   <translation>Desconocido, y se excluye</translation>
  </message>
  <message>
   <source>Of the other class</source>
   <translation>De la otra clase</translation>
  </message>
  <message>
   <source>Gives each point's true class, in place of a field.</source>
   <translation>Da la clase verdadera de cada punto, en lugar de un campo.</translation>
  </message>
  <message>
   <source>sample, sampling, validation, accuracy assessment, ground truth</source>
   <translation>muestra, muestreo, validación, evaluación de exactitud, precisión, verdad de campo</translation>
  </message>
  <message>
   <source>labels, interpretation, reference data, validation, ground truth</source>
   <translation>etiquetas, interpretación, datos de referencia, validación, verdad de campo</translation>
  </message>
  <message>
   <source>accuracy assessment, validation, ground truth, classification, land cover</source>
   <translation>evaluación de exactitud, precisión, validación, verdad de campo, clasificación, cobertura de la tierra</translation>
  </message>
  <message>
   <source>fire, hotspot, active fire, burned area, burn scar, validation, FIRMS, INPE</source>
   <translation>fuego, incendio, foco de calor, área quemada, cicatriz de quema, validación, FIRMS, INPE</translation>
  </message>
  <message>
   <source>soil cover, canopy cover, crop residue, straw, green cover, photo</source>
   <translation>cobertura del suelo, dosel, residuo de cosecha, rastrojo, cobertura verde, foto</translation>
  </message>
  <message>
   <source>area, hectares, pixel count, statistics</source>
   <translation>área, hectáreas, conteo de píxeles, estadísticas</translation>
  </message>
  <message>
   <source>how many points, margin of error, allocation, Olofsson, Cochran</source>
   <translation>cuántos puntos, margen de error, asignación, Olofsson, Cochran</translation>
  </message>
  <message>
   <source>stratified, random points, strata, deforestation, Olofsson</source>
   <translation>estratificado, puntos aleatorios, estratos, deforestación, Olofsson</translation>
  </message>
  <message>
   <source>simple random, systematic, grid, random points</source>
   <translation>aleatorio simple, sistemático, cuadrícula, puntos aleatorios</translation>
  </message>
  <message>
   <source>change map, transition matrix, cross-tabulation, deforestation</source>
   <translation>mapa de cambios, matriz de transición, tabulación cruzada, deforestación</translation>
  </message>
  <message>
   <source>Collect Earth Online, plots, export</source>
   <translation>Collect Earth Online, parcelas, exportar</translation>
  </message>
  <message>
   <source>time series, chips, Sentinel-2, Landsat, STAC, NDVI</source>
   <translation>serie temporal, recortes, Sentinel-2, Landsat, STAC, NDVI</translation>
  </message>
  <message>
   <source>team, interpreters, blind copies, overlap</source>
   <translation>equipo, intérpretes, copias ciegas, traslape</translation>
  </message>
  <message>
   <source>interpreters, agreement, consensus, Fleiss</source>
   <translation>intérpretes, concordancia, consenso, Fleiss</translation>
  </message>
  <message>
   <source>confusion matrix, error matrix, kappa, adjusted area, GPS points, Olofsson</source>
   <translation>matriz de confusión, matriz de error, kappa, área ajustada, puntos GPS, Olofsson</translation>
  </message>
  <message>
   <source>area estimation, change, deforestation, annual rate, activity data, REDD+</source>
   <translation>estimación de áreas, cambio, deforestación, tasa anual, datos de actividad, REDD+</translation>
  </message>
  <message>
   <source>confusion matrix, error matrix, kappa, Olofsson</source>
   <translation>matriz de confusión, matriz de error, kappa, Olofsson</translation>
  </message>
  <message>
   <source>confusion matrix, kappa, reference raster, cross-tabulation</source>
   <translation>matriz de confusión, kappa, ráster de referencia, tabulación cruzada</translation>
  </message>
  <message>
   <source>McNemar, difference, significance, two classifiers</source>
   <translation>McNemar, diferencia, significancia, dos clasificadores</translation>
  </message>
  <message>
   <source>ROC, AUC, threshold, susceptibility, species distribution</source>
   <translation>ROC, AUC, umbral, susceptibilidad, distribución de especies</translation>
  </message>
  <message>
   <source>sample, circles, visual check</source>
   <translation>muestra, círculos, revisión visual</translation>
  </message>
  <message>
   <source>distance, commission, omission, MODIS, VIIRS</source>
   <translation>distancia, comisión, omisión, MODIS, VIIRS</translation>
  </message>
  <message>
   <source>report, verdicts, mosaics</source>
   <translation>informe, veredictos, mosaicos</translation>
  </message>
  <message>
   <source>training, neural network</source>
   <translation>entrenamiento, red neuronal</translation>
  </message>
  <message>
   <source>classification, Canopeo, percent cover</source>
   <translation>clasificación, Canopeo, porcentaje de cobertura</translation>
  </message>
  <message>
   <source>Gather imagery</source>
   <translation>Reunir imágenes</translation>
  </message>
  <message>
   <source>Cuts a strip of dated chips and a cloud-masked time series for every point, into one GeoPackage that the labelling dock shows offline.</source>
   <translation>Corta, para cada punto, una tira de recortes fechados y una serie temporal sin nubes, en un solo GeoPackage que el panel de etiquetado muestra sin conexión.</translation>
  </message>
  <message>
   <source>It reads your own dated rasters, or a STAC catalogue such as those of Sentinel-2 and Landsat, which need no account. After a cancel or a dropped connection, run it again to go on.</source>
   <translation>Lee sus propios rásteres fechados, o un catálogo STAC como los de Sentinel-2 y Landsat, que no requieren cuenta. Tras una cancelación o un corte de conexión, ejecútelo de nuevo para continuar.</translation>
  </message>
  <message>
   <source>Nothing goes to the network unless you choose a catalogue. If you do, the places of your points are sent to it.</source>
   <translation>Nada sale a la red a menos que elija un catálogo. Si lo hace, se le envían las posiciones de sus puntos.</translation>
  </message>
  <message>
   <source>Any points. A fire sample gets chips as wide as its circles.</source>
   <translation>Cualquier punto. Una muestra de focos recibe recortes tan anchos como sus círculos.</translation>
  </message>
  <message>
   <source>Your own dated rasters</source>
   <translation>Sus propios rásteres fechados</translation>
  </message>
  <message>
   <source>One file a date, or one band a date, with the date in its name.</source>
   <translation>Un archivo por fecha, o una banda por fecha, con la fecha en su nombre.</translation>
  </message>
  <message>
   <source>Or a ready catalogue</source>
   <translation>O un catálogo listo</translation>
  </message>
  <message>
   <source>The places of the points are sent to it.</source>
   <translation>Se le envían las posiciones de los puntos.</translation>
  </message>
  <message>
   <source>None</source>
   <translation>Ninguno</translation>
  </message>
  <message>
   <source>First date</source>
   <translation>Primera fecha</translation>
  </message>
  <message>
   <source>A catalogue needs both dates. With neither, a fire point gets the 60 days on each side of it.</source>
   <translation>Un catálogo necesita ambas fechas. Sin ninguna, un foco recibe los 60 días a cada lado.</translation>
  </message>
  <message>
   <source>Last date</source>
   <translation>Última fecha</translation>
  </message>
  <message>
   <source>That day is included.</source>
   <translation>Ese día está incluido.</translation>
  </message>
  <message>
   <source>Scenes to take from a catalogue</source>
   <translation>Escenas que tomar de un catálogo</translation>
  </message>
  <message>
   <source>Fewer scenes are quicker to fetch. The clearest is the one with the least cloud overall.</source>
   <translation>Menos escenas se descargan más rápido. La más despejada es la que tiene menos nubes en total.</translation>
  </message>
  <message>
   <source>All</source>
   <translation>Todas</translation>
  </message>
  <message>
   <source>The clearest of each month</source>
   <translation>La más despejada de cada mes</translation>
  </message>
  <message>
   <source>The clearest of each quarter</source>
   <translation>La más despejada de cada trimestre</translation>
  </message>
  <message>
   <source>The clearest of each year</source>
   <translation>La más despejada de cada año</translation>
  </message>
  <message>
   <source>Chips in true colour</source>
   <translation>Recortes en color verdadero</translation>
  </message>
  <message>
   <source>Otherwise they show short-wave infrared, near infrared and red, where the images have those.</source>
   <translation>Si no, muestran infrarrojo de onda corta, infrarrojo cercano y rojo, cuando las imágenes los tienen.</translation>
  </message>
  <message>
   <source>Another STAC catalogue</source>
   <translation>Otro catálogo STAC</translation>
  </message>
  <message>
   <source>The web address of its root. The places of the points are sent to it.</source>
   <translation>La dirección web de su raíz. Se le envían las posiciones de los puntos.</translation>
  </message>
  <message>
   <source>Collection</source>
   <translation>Colección</translation>
  </message>
  <message>
   <source>Its id in that catalogue, such as “landsat-c2-l2”.</source>
   <translation>Su id en ese catálogo, como “landsat-c2-l2”.</translation>
  </message>
  <message>
   <source>Most cloud in a scene (%)</source>
   <translation>Máximo de nubes en una escena (%)</translation>
  </message>
  <message>
   <source>Cloudier scenes of a catalogue are not fetched. If not set, all are.</source>
   <translation>Las escenas más nubladas del catálogo no se descargan. Si no se define, se descargan todas.</translation>
  </message>
  <message>
   <source>Bands</source>
   <translation>Bandas</translation>
  </message>
  <message>
   <source>Parted by commas. For your rasters, the name of each band in order, such as: red, nir, swir22, scl. For a catalogue, the bands to read.</source>
   <translation>Separadas por comas. Para sus rásteres, el nombre de cada banda en orden, como: red, nir, swir22, scl. Para un catálogo, las bandas que leer.</translation>
  </message>
  <message>
   <source>Dates of the rasters</source>
   <translation>Fechas de los rásteres</translation>
  </message>
  <message>
   <source>Where their names have none: one for each file or each band, parted by commas.</source>
   <translation>Si sus nombres no las tienen: una por archivo o por banda, separadas por comas.</translation>
  </message>
  <message>
   <source>Scale factor</source>
   <translation>Factor de escala</translation>
  </message>
  <message>
   <source>Stored values are multiplied by it, in place of the images' own.</source>
   <translation>Los valores guardados se multiplican por él, en lugar del de las propias imágenes.</translation>
  </message>
  <message>
   <source>Offset</source>
   <translation>Desplazamiento</translation>
  </message>
  <message>
   <source>Added after the scale factor.</source>
   <translation>Se suma después del factor de escala.</translation>
  </message>
  <message>
   <source>Width of a chip</source>
   <translation>Ancho de un recorte</translation>
  </message>
  <message>
   <source>In pixels of the image. An even number gains one.</source>
   <translation>En píxeles de la imagen. Un número par gana uno.</translation>
  </message>
  <message>
   <source>Imagery</source>
   <translation>Imágenes</translation>
  </message>
  <message>
   <source>Save it beside the sample, where the dock finds it. Skip it to get the series alone.</source>
   <translation>Guárdelo junto a la muestra, donde el panel lo encuentra. Omítalo para obtener solo la serie.</translation>
  </message>
  <message>
   <source>Time series</source>
   <translation>Serie temporal</translation>
  </message>
  <message>
   <source>A row for each clear value: id, date, band and value.</source>
   <translation>Una fila por cada valor sin nubes: id, date, band y value.</translation>
  </message>
  <message>
   <source>Points with imagery</source>
   <translation>Puntos con imágenes</translation>
  </message>
  <message>
   <source>Points with none</source>
   <translation>Puntos sin imágenes</translation>
  </message>
  <message>
   <source>Dates</source>
   <translation>Fechas</translation>
  </message>
  <message>
   <source>Scenes that could not be read</source>
   <translation>Escenas que no se pudieron leer</translation>
  </message>
  <message>
   <source>A filter or a selection hides part of “{name}”, which gets no imagery.</source>
   <translation>Un filtro o una selección oculta parte de “{name}”, que queda sin imágenes.</translation>
  </message>
  <message>
   <source>Give your own RASTERS, choose a PRESET, or give a CATALOG and its COLLECTION.</source>
   <translation>Indique sus RASTERS, elija un PRESET, o indique un CATALOG y su COLLECTION.</translation>
  </message>
  <message>
   <source>Accuracy report from a matrix</source>
   <translation>Informe de exactitud a partir de una matriz</translation>
  </message>
  <message>
   <source>Makes the accuracy report from a confusion matrix that you already have.</source>
   <translation>Crea el informe de exactitud a partir de una matriz de confusión que usted ya tiene.</translation>
  </message>
  <message>
   <source>Type the counts, or paste them from a spreadsheet, with or without class names and totals. Tables from ArcGIS, SCP, GRASS, Earth Engine and the Orfeo ToolBox are read as they are.</source>
   <translation>Escriba los conteos o péguelos desde una hoja de cálculo, con o sin nombres de clase y totales. Las tablas de ArcGIS, SCP, GRASS, Earth Engine y Orfeo ToolBox se leen tal como están.</translation>
  </message>
  <message>
   <source>Give the mapped area of each class too, unless every pixel had the same chance of being sampled.</source>
   <translation>Indique también el área mapeada de cada clase, salvo que todos los píxeles hayan tenido la misma probabilidad de entrar en la muestra.</translation>
  </message>
  <message>
   <source>Matrix</source>
   <translation>Matriz</translation>
  </message>
  <message>
   <source>One row a line, or rows parted by semicolons: 45 5; 20 80</source>
   <translation>Una fila por línea, o filas separadas por punto y coma: 45 5; 20 80</translation>
  </message>
  <message>
   <source>Matrix file</source>
   <translation>Archivo de la matriz</translation>
  </message>
  <message>
   <source>A CSV file, a spreadsheet or a DBF table, in place of a typed matrix.</source>
   <translation>Un archivo CSV, una hoja de cálculo o una tabla DBF, en lugar de escribir la matriz.</translation>
  </message>
  <message>
   <source>The rows are</source>
   <translation>Las filas son</translation>
  </message>
  <message>
   <source>Earth Engine and scikit-learn put the reference in rows. A file that says so itself is believed.</source>
   <translation>Earth Engine y scikit-learn ponen la referencia en las filas. Si el propio archivo lo indica, se sigue lo que dice.</translation>
  </message>
  <message>
   <source>The map</source>
   <translation>El mapa</translation>
  </message>
  <message>
   <source>The reference</source>
   <translation>La referencia</translation>
  </message>
  <message>
   <source>Mapped areas (ha)</source>
   <translation>Áreas mapeadas (ha)</translation>
  </message>
  <message>
   <source>One number a class, in the order of the matrix, parted by spaces: 1200 5400</source>
   <translation>Un número por clase, en el orden de la matriz, separados por espacios: 1200 5400</translation>
  </message>
  <message>
   <source>Merge labels</source>
   <translation>Unir etiquetas</translation>
  </message>
  <message>
   <source>Joins labels back to a sample by id, from interpreters' copies or from Collect Earth Online.</source>
   <translation>Incorpora las etiquetas a una muestra por su id, desde las copias de los intérpretes o desde Collect Earth Online.</translation>
  </message>
  <message>
   <source>Each point takes the majority's label. Ties stay empty and are marked as disputed, which the labelling dock can filter for. The report says how well the interpreters agree.</source>
   <translation>Cada punto recibe la etiqueta de la mayoría. Los empates quedan vacíos y se marcan como en disputa, y el panel de etiquetado puede filtrarlos. El informe dice cuánto concuerdan los intérpretes.</translation>
  </message>
  <message>
   <source>Every question of a form is merged, and who said what is kept in “ref_said”.</source>
   <translation>Se unen todas las preguntas de un formulario, y quién dijo qué queda en “ref_said”.</translation>
  </message>
  <message>
   <source>The sample as it was drawn. It is not changed.</source>
   <translation>La muestra tal como se sorteó. No se modifica.</translation>
  </message>
  <message>
   <source>Labelled copies</source>
   <translation>Copias etiquetadas</translation>
  </message>
  <message>
   <source>One layer or table an interpreter, or a download of sample data from Collect Earth Online.</source>
   <translation>Una capa o tabla por intérprete, o una descarga de los datos de la muestra de Collect Earth Online.</translation>
  </message>
  <message>
   <source>Label field</source>
   <translation>Campo de etiqueta</translation>
  </message>
  <message>
   <source>If not set, “ref_class”, “verdict”, or the survey's only question.</source>
   <translation>Si no se indica, “ref_class”, “verdict” o la única pregunta de la encuesta.</translation>
  </message>
  <message>
   <source>Id field of the copies</source>
   <translation>Campo de id de las copias</translation>
  </message>
  <message>
   <source>If not set, “id” or “plotid”.</source>
   <translation>Si no se indica, “id” o “plotid”.</translation>
  </message>
  <message>
   <source>Interpreter field</source>
   <translation>Campo de intérprete</translation>
  </message>
  <message>
   <source>Where one copy holds the labels of several people. If not set, “email”.</source>
   <translation>Para cuando una copia contiene las etiquetas de varias personas. Si no se indica, “email”.</translation>
  </message>
  <message>
   <source>The sample with the merged labels, and the votes in “ref_votes”.</source>
   <translation>La muestra con las etiquetas unidas, y los votos en “ref_votes”.</translation>
  </message>
  <message>
   <source>Every vote</source>
   <translation>Todos los votos</translation>
  </message>
  <message>
   <source>A row for each point, question and interpreter.</source>
   <translation>Una fila por punto, pregunta e intérprete.</translation>
  </message>
  <message>
   <source>Agreement</source>
   <translation>Concordancia</translation>
  </message>
  <message>
   <source>Labelled</source>
   <translation>Etiquetados</translation>
  </message>
  <message>
   <source>Disputed</source>
   <translation>En disputa</translation>
  </message>
  <message>
   <source>ROC curve and AUC</source>
   <translation>Curva ROC y AUC</translation>
  </message>
  <message>
   <source>Shows how well a susceptibility or probability raster ranks the places where something occurred.</source>
   <translation>Muestra qué tan bien un ráster de susceptibilidad o de probabilidad ordena los lugares donde ocurrió algo.</translation>
  </message>
  <message>
   <source>Higher scores must mean more likely. Without absence points, the whole map is the background. Use occurrences that the model was not fitted to.</source>
   <translation>Un puntaje mayor debe significar más probable. Sin puntos de ausencia, todo el mapa es el fondo. Use ocurrencias con las que no se haya ajustado el modelo.</translation>
  </message>
  <message>
   <source>Scores</source>
   <translation>Puntajes</translation>
  </message>
  <message>
   <source>A raster of susceptibility, probability or any index.</source>
   <translation>Un ráster de susceptibilidad, de probabilidad o de cualquier índice.</translation>
  </message>
  <message>
   <source>Occurrence points</source>
   <translation>Puntos de ocurrencia</translation>
  </message>
  <message>
   <source>Where it happened: a layer, or a table with coordinates.</source>
   <translation>Donde ocurrió: una capa, o una tabla con coordenadas.</translation>
  </message>
  <message>
   <source>Absence points</source>
   <translation>Puntos de ausencia</translation>
  </message>
  <message>
   <source>Where it is known not to have happened.</source>
   <translation>Donde se sabe que no ocurrió.</translation>
  </message>
  <message>
   <source>Band of the scores</source>
   <translation>Banda de los puntajes</translation>
  </message>
  <message>
   <source>Extra nodata values of the scores</source>
   <translation>Otros valores sin datos de los puntajes</translation>
  </message>
  <message>
   <source>Area under the curve</source>
   <translation>Área bajo la curva</translation>
  </message>
  <message>
   <source>Lower limit of the AUC</source>
   <translation>Límite inferior del AUC</translation>
  </message>
  <message>
   <source>Upper limit of the AUC</source>
   <translation>Límite superior del AUC</translation>
  </message>
  <message>
   <source>Best threshold</source>
   <translation>Mejor umbral</translation>
  </message>
  <message>
   <source>Sample size</source>
   <translation>Tamaño de la muestra</translation>
  </message>
  <message>
   <source>Works out how many points you need, and writes a paragraph that says why.</source>
   <translation>Calcula cuántos puntos necesita y redacta un párrafo que explica por qué.</translation>
  </message>
  <message>
   <source>With a map, it also shares the points among the classes, and shows the standard errors to expect. Give its table to “Stratified random points”.</source>
   <translation>Con un mapa, también reparte los puntos entre las clases y muestra los errores estándar esperados. Use su tabla en “Puntos aleatorios estratificados”.</translation>
  </message>
  <message>
   <source>For one class's area, give the map and name the class. To learn how many more points a labelled sample needs, and where, give that sample.</source>
   <translation>Para el área de una clase, indique el mapa y la clase. Para saber cuántos puntos más necesita una muestra etiquetada, y dónde, indique esa muestra.</translation>
  </message>
  <message>
   <source>Method</source>
   <translation>Método</translation>
  </message>
  <message>
   <source>Binomial aims at overall accuracy, and multinomial at all classes at once. The others need a map. Naming a class chooses the last.</source>
   <translation>El binomial apunta a la exactitud global, y el multinomial, a todas las clases a la vez. Los demás necesitan un mapa. Al indicar una clase se elige el último.</translation>
  </message>
  <message>
   <source>Binomial</source>
   <translation>Binomial</translation>
  </message>
  <message>
   <source>Multinomial</source>
   <translation>Multinomial</translation>
  </message>
  <message>
   <source>Stratified (Olofsson)</source>
   <translation>Estratificado (Olofsson)</translation>
  </message>
  <message>
   <source>Area of one class, with the classes as strata</source>
   <translation>Área de una clase, con las clases como estratos</translation>
  </message>
  <message>
   <source>Area of one class, with strata aimed at it</source>
   <translation>Área de una clase, con estratos dirigidos a ella</translation>
  </message>
  <message>
   <source>Expected accuracy</source>
   <translation>Exactitud esperada</translation>
  </message>
  <message>
   <source>A fraction, such as 0.85. If you have no idea, 0.5 is safest.</source>
   <translation>Una fracción, como 0,85. Si no tiene idea, 0,5 es lo más seguro.</translation>
  </message>
  <message>
   <source>Its code or name. The margin is then a fraction of that class's area.</source>
   <translation>Su código o nombre. El margen es entonces una fracción del área de esa clase.</translation>
  </message>
  <message>
   <source>Sample to top up</source>
   <translation>Muestra para ampliar</translation>
  </message>
  <message>
   <source>A stratified sample that MapProof drew. The plan keeps its points, and learns from its labels.</source>
   <translation>Una muestra estratificada sorteada por MapProof. El plan conserva sus puntos y aprovecha sus etiquetas.</translation>
  </message>
  <message>
   <source>For a short list, such as fire points: fewer are then needed.</source>
   <translation>Para una lista corta, como una de focos de calor: así se necesitan menos.</translation>
  </message>
  <message>
   <source>Target standard error</source>
   <translation>Error estándar deseado</translation>
  </message>
  <message>
   <source>For the stratified method, in place of the margin. Olofsson and others use 0.01.</source>
   <translation>Para el método estratificado, en lugar del margen. Olofsson y colaboradores usan 0,01.</translation>
  </message>
  <message>
   <source>Expected producer's accuracy of that class</source>
   <translation>Exactitud del productor esperada para esa clase</translation>
  </message>
  <message>
   <source>If not set, the same as its user's accuracy.</source>
   <translation>Si no se indica, igual a su exactitud del usuario.</translation>
  </message>
  <message>
   <source>Number of classes</source>
   <translation>Número de clases</translation>
  </message>
  <message>
   <source>For the multinomial method without a map.</source>
   <translation>Para el método multinomial sin mapa.</translation>
  </message>
  <message>
   <source>Class share nearest to a half</source>
   <translation>Proporción de clase más cercana a la mitad</translation>
  </message>
  <message>
   <source>For the multinomial method. If not set, it comes from the map, or is 0.5.</source>
   <translation>Para el método multinomial. Si no se indica, se toma del mapa, o es 0,5.</translation>
  </message>
  <message>
   <source>Allocation table</source>
   <translation>Tabla de asignación</translation>
  </message>
  <message>
   <source>The points for each class. It needs a map or a sample.</source>
   <translation>Los puntos de cada clase. Necesita un mapa o una muestra.</translation>
  </message>
  <message>
   <source>Size before rounding</source>
   <translation>Tamaño antes de redondear</translation>
  </message>
  <message>
   <source>Margin achieved</source>
   <translation>Margen obtenido</translation>
  </message>
  <message>
   <source>Points still to draw</source>
   <translation>Puntos que faltan por sortear</translation>
  </message>
  <message>
   <source>Simple random or systematic points</source>
   <translation>Puntos aleatorios simples o sistemáticos</translation>
  </message>
  <message>
   <source>Draws pixels with equal chances from the whole map, at random or on a grid.</source>
   <translation>Sortea píxeles con igual probabilidad en todo el mapa, al azar o en cuadrícula.</translation>
  </message>
  <message>
   <source>Rare classes get few points or none this way. To judge them, draw stratified points instead.</source>
   <translation>Así, las clases raras reciben pocos puntos o ninguno. Para evaluarlas, sortee puntos estratificados.</translation>
  </message>
  <message>
   <source>Number of points</source>
   <translation>Número de puntos</translation>
  </message>
  <message>
   <source>Up to a million. A grid gives about this many.</source>
   <translation>Hasta un millón. Una cuadrícula da aproximadamente esta cantidad.</translation>
  </message>
  <message>
   <source>Pattern</source>
   <translation>Patrón</translation>
  </message>
  <message>
   <source>A grid starts at a random place, and spreads the points evenly.</source>
   <translation>Una cuadrícula empieza en un lugar al azar y distribuye los puntos de manera uniforme.</translation>
  </message>
  <message>
   <source>Random</source>
   <translation>Aleatorio</translation>
  </message>
  <message>
   <source>Systematic grid</source>
   <translation>Cuadrícula sistemática</translation>
  </message>
  <message>
   <source>Split a sample among interpreters</source>
   <translation>Repartir una muestra entre intérpretes</translation>
  </message>
  <message>
   <source>Gives each interpreter a random share of the points, in a copy that does not show the map's class.</source>
   <translation>Da a cada intérprete una parte aleatoria de los puntos, en una copia que no muestra la clase del mapa.</translation>
  </message>
  <message>
   <source>Some points go to two people, who cannot tell which. “Merge labels” joins the copies back to the sample, and measures agreement on those points.</source>
   <translation>Algunos puntos van a dos personas, que no saben cuáles. “Unir etiquetas” devuelve las copias a la muestra y mide la concordancia en esos puntos.</translation>
  </message>
  <message>
   <source>Interpreters</source>
   <translation>Intérpretes</translation>
  </message>
  <message>
   <source>Their names, parted by commas.</source>
   <translation>Sus nombres, separados por comas.</translation>
  </message>
  <message>
   <source>Overlap</source>
   <translation>Solapamiento</translation>
  </message>
  <message>
   <source>The fraction of the points that two people label, such as 0.2.</source>
   <translation>La fracción de los puntos que etiquetan dos personas, como 0,2.</translation>
  </message>
  <message>
   <source>A second look</source>
   <translation>Una segunda revisión</translation>
  </message>
  <message>
   <source>For a merged sample: only the disputed or flagged points, mixed with as many that agreed. Each goes to someone who has not seen it.</source>
   <translation>Para una muestra unida: solo los puntos en disputa o señalados, mezclados con otros tantos que concordaron. Cada uno va a alguien que no lo ha visto.</translation>
  </message>
  <message>
   <source>Folder for the copies</source>
   <translation>Carpeta para las copias</translation>
  </message>
  <message>
   <source>One GeoPackage an interpreter.</source>
   <translation>Un GeoPackage por intérprete.</translation>
  </message>
  <message>
   <source>Shared points</source>
   <translation>Puntos compartidos</translation>
  </message>
  <message numerus="yes">
   <source>{name}: {count} points, in {file}</source>
   <translation>
    <numerusform>{name}: {count} punto, en {file}</numerusform>
    <numerusform>{name}: {count} puntos, en {file}</numerusform>
   </translation>
  </message>
  <message>
   <source>Stratified random points</source>
   <translation>Puntos aleatorios estratificados</translation>
  </message>
  <message>
   <source>Draws a random sample of pixels from each class of a map.</source>
   <translation>Sortea una muestra aleatoria de píxeles en cada clase de un mapa.</translation>
  </message>
  <message>
   <source>Every pixel of a class has the same chance, and none is drawn twice. Each point carries its stratum and that stratum's area, so the accuracy report needs nothing but this layer.</source>
   <translation>Todos los píxeles de una clase tienen la misma probabilidad, y ninguno sale dos veces. Cada punto lleva su estrato y el área de ese estrato, así que el informe de exactitud solo necesita esta capa.</translation>
  </message>
  <message>
   <source>If one class's area is what matters, name that class. The points then go where the map is most likely wrong about it, and each label is worth about two.</source>
   <translation>Si lo que interesa es el área de una clase, indíquela. Los puntos van entonces adonde es más probable que el mapa se equivoque con ella, y cada etiqueta vale por unas dos.</translation>
  </message>
  <message>
   <source>Next, fill in “ref_class” with the labelling dock or in the attribute table, and run “Accuracy report”.</source>
   <translation>Luego, complete “ref_class” con el panel de etiquetado o en la tabla de atributos, y ejecute “Informe de exactitud”.</translation>
  </message>
  <message>
   <source>In all, up to a million. If not set, 500, or as many as it takes to give each class its minimum.</source>
   <translation>En total, hasta un millón. Si no se indica, 500, o los que hagan falta para dar a cada clase su mínimo.</translation>
  </message>
  <message>
   <source>Its code or name. Classes are split by distance to its edge, and the points are shared for the most precise estimate of its area.</source>
   <translation>Su código o nombre. Las clases se dividen según la distancia a su borde, y los puntos se reparten para estimar su área con la mayor precisión.</translation>
  </message>
  <message>
   <source>A table with the columns “class” and “points”, as “Sample size” makes. If given, it is used.</source>
   <translation>Una tabla con las columnas “class” y “points”, como la que crea “Tamaño de la muestra”. Si se indica, se usa.</translation>
  </message>
  <message>
   <source>points field</source>
   <translation>campo de puntos</translation>
  </message>
  <message>
   <source>An earlier stratified sample of this map. Its points and labels are kept, and count toward the number.</source>
   <translation>Una muestra estratificada anterior de este mapa. Sus puntos y etiquetas se conservan y cuentan para el total.</translation>
  </message>
  <message>
   <source>Allocation</source>
   <translation>Asignación</translation>
  </message>
  <message>
   <source>How the points are shared among the classes. The default gives rare classes enough to be judged.</source>
   <translation>Cómo se reparten los puntos entre las clases. La opción predeterminada da a las clases raras los suficientes para evaluarlas.</translation>
  </message>
  <message>
   <source>Minimum distance between points (m)</source>
   <translation>Distancia mínima entre puntos (m)</translation>
  </message>
  <message>
   <source>Not needed for valid estimates. Points are drawn from a lattice that wide, so a small class may get few.</source>
   <translation>No hace falta para que las estimaciones sean válidas. Los puntos se sortean en una malla con ese espaciado, así que una clase pequeña puede recibir pocos.</translation>
  </message>
  <message>
   <source>Train a soil-cover classifier</source>
   <translation>Entrenar un clasificador de cobertura del suelo</translation>
  </message>
  <message>
   <source>Teaches the soil-cover classifier your straw, or plants that the built-in network misses.</source>
   <translation>Enseña al clasificador de cobertura del suelo a reconocer el rastrojo de sus fotos, o las plantas que la red integrada no detecta.</translation>
  </message>
  <message>
   <source>Mark about 40 pure spots, such as 20 of straw, 10 of green plants and 10 of soil. Spread them over three or more photos in different light, and put each spot's photo in a field named “image”. Each photo is then validated by a network that was not trained on it.</source>
   <translation>Marque unos 40 sitios puros; por ejemplo, 20 de rastrojo, 10 de plantas verdes y 10 de suelo. Repártalos en tres o más fotos con distinta luz, y anote la foto de cada sitio en un campo llamado “image”. Así, cada foto se valida con una red que no se entrenó con ella.</translation>
  </message>
  <message>
   <source>For the recipe of Varella et al. (2002), set the input to green/red.</source>
   <translation>Para el método de Varella et al. (2002), elija verde/rojo como entrada.</translation>
  </message>
  <message>
   <source>Photo</source>
   <translation>Foto</translation>
  </message>
  <message>
   <source>A colour photo or an orthomosaic.</source>
   <translation>Una foto en color o un ortomosaico.</translation>
  </message>
  <message>
   <source>More photos</source>
   <translation>Más fotos</translation>
  </message>
  <message>
   <source>Any others that have spots on them.</source>
   <translation>Las demás que tengan sitios marcados.</translation>
  </message>
  <message>
   <source>Training points or polygons</source>
   <translation>Puntos o polígonos de entrenamiento</translation>
  </message>
  <message>
   <source>Drawn on the photo, each with a class.</source>
   <translation>Dibujados sobre la foto, cada uno con una clase.</translation>
  </message>
  <message>
   <source>Class field</source>
   <translation>Campo de clase</translation>
  </message>
  <message>
   <source>Every class but bare soil counts as cover.</source>
   <translation>Todas las clases, salvo el suelo desnudo, cuentan como cobertura.</translation>
  </message>
  <message>
   <source>Photo field</source>
   <translation>Campo de foto</translation>
  </message>
  <message>
   <source>The file name of each spot's photo. If not set, a field named “image” or “photo”. Photos that lie in different places need none.</source>
   <translation>El nombre de archivo de la foto de cada sitio. Si no se indica, un campo llamado “image” o “photo”. Las fotos ubicadas en lugares distintos no lo necesitan.</translation>
  </message>
  <message>
   <source>The class of bare soil</source>
   <translation>La clase del suelo desnudo</translation>
  </message>
  <message>
   <source>As it is written in the class field.</source>
   <translation>Tal como está escrita en el campo de clase.</translation>
  </message>
  <message>
   <source>The classes of green plants</source>
   <translation>Las clases de plantas verdes</translation>
  </message>
  <message>
   <source>Separated by commas. Other classes of cover are then straw. If not set, each is known by its name or its colour.</source>
   <translation>Separadas por comas. Las demás clases de cobertura son entonces rastrojo. Si no se indican, cada una se reconoce por su nombre o su color.</translation>
  </message>
  <message>
   <source>Input</source>
   <translation>Entrada</translation>
  </message>
  <message>
   <source>Green/red is the paper's recipe. Colour ratios start from nothing, and give only the sum of green and straw.</source>
   <translation>Verde/rojo es el método del artículo. Los cocientes de color parten de cero, y solo dan la suma de verde y rastrojo.</translation>
  </message>
  <message>
   <source>Whichever ratios validate better</source>
   <translation>Los cocientes que den mejor validación</translation>
  </message>
  <message>
   <source>green/red</source>
   <translation>verde/rojo</translation>
  </message>
  <message>
   <source>green/red and blue/red</source>
   <translation>verde/rojo y azul/rojo</translation>
  </message>
  <message>
   <source>What the built-in network sees and knows</source>
   <translation>Lo que ve y sabe la red integrada</translation>
  </message>
  <message>
   <source>Try five architectures</source>
   <translation>Probar cinco arquitecturas</translation>
  </message>
  <message>
   <source>Keeps the one with the least validation error. It takes five times as long.</source>
   <translation>Conserva la de menor error de validación. Tarda cinco veces más.</translation>
  </message>
  <message>
   <source>Validation points or polygons</source>
   <translation>Puntos o polígonos de validación</translation>
  </message>
  <message>
   <source>With the same fields. If not set, the photos are held out in turn, or on a single photo each quarter of its blocks.</source>
   <translation>Con los mismos campos. Si no se indican, se reserva por turnos cada foto o, si hay una sola, cada cuarta parte de sus bloques.</translation>
  </message>
  <message>
   <source>Validation photo</source>
   <translation>Foto de validación</translation>
  </message>
  <message>
   <source>The photo that they were drawn on, if it is another.</source>
   <translation>La foto sobre la que se dibujaron, si es otra.</translation>
  </message>
  <message>
   <source>Neurons in the first hidden layer</source>
   <translation>Neuronas de la primera capa oculta</translation>
  </message>
  <message>
   <source>The paper's best is 20.</source>
   <translation>El mejor valor del artículo es 20.</translation>
  </message>
  <message>
   <source>Neurons in the second hidden layer</source>
   <translation>Neuronas de la segunda capa oculta</translation>
  </message>
  <message>
   <source>The paper's best is 10.</source>
   <translation>El mejor valor del artículo es 10.</translation>
  </message>
  <message>
   <source>Epochs</source>
   <translation>Épocas</translation>
  </message>
  <message>
   <source>Passes over the training blocks.</source>
   <translation>Pasadas por los bloques de entrenamiento.</translation>
  </message>
  <message>
   <source>Random starts</source>
   <translation>Inicios aleatorios</translation>
  </message>
  <message>
   <source>The one with the least training error is kept.</source>
   <translation>Se conserva el de menor error de entrenamiento.</translation>
  </message>
  <message>
   <source>Most blocks a class</source>
   <translation>Máximo de bloques por clase</translation>
  </message>
  <message>
   <source>Where there are more, this many are drawn at random.</source>
   <translation>Si hay más, se sortea esta cantidad.</translation>
  </message>
  <message>
   <source>The trained network, as JSON.</source>
   <translation>La red entrenada, en JSON.</translation>
  </message>
  <message>
   <source>Training error</source>
   <translation>Error de entrenamiento</translation>
  </message>
  <message>
   <source>Validation error</source>
   <translation>Error de validación</translation>
  </message>
  <message>
   <source>Validation blocks right</source>
   <translation>Bloques de validación correctos</translation>
  </message>
  <message>
   <source>Verify fire points against burn evidence</source>
   <translation>Verificar focos de calor con evidencia de quema</translation>
  </message>
  <message>
   <source>Measures how far each satellite fire point is from burn evidence, and how many lie within each radius.</source>
   <translation>Mide a qué distancia de la evidencia de quema está cada foco de calor satelital, y cuántos quedan dentro de cada radio.</translation>
  </message>
  <message>
   <source>Distances are geodesic, to the nearest edge, and zero inside. Each rate stands beside that of random points, since in a much-burned landscape chance alone confirms many.</source>
   <translation>Las distancias son geodésicas, hasta el borde más cercano, y valen cero en el interior. Cada tasa aparece junto a la de puntos aleatorios, porque en un paisaje muy quemado el azar por sí solo confirma muchos.</translation>
  </message>
  <message>
   <source>MCD64A1 and AQ1km are built from fire points, so they flatter the result. Scars mapped from Landsat or Sentinel-2 do not.</source>
   <translation>MCD64A1 y AQ1km se elaboran con focos de calor, así que hacen que el resultado parezca mejor. Las cicatrices mapeadas con Landsat o Sentinel-2, no.</translation>
  </message>
  <message>
   <source>Burn evidence</source>
   <translation>Evidencia de quema</translation>
  </message>
  <message>
   <source>Scar polygons, field points, or a raster: a burned mask, burn dates, or an index such as dNBR.</source>
   <translation>Polígonos de cicatrices, puntos de campo o un ráster: una máscara de área quemada, fechas de quema o un índice como el dNBR.</translation>
  </message>
  <message>
   <source>More burn evidence</source>
   <translation>Más evidencia de quema</translation>
  </message>
  <message>
   <source>Such as the other months of a season. Each file speaks for its own ground and days.</source>
   <translation>Por ejemplo, los otros meses de una temporada. Cada archivo vale para su propio terreno y sus propios días.</translation>
  </message>
  <message>
   <source>Date field of the evidence</source>
   <translation>Campo de fecha de la evidencia</translation>
  </message>
  <message>
   <source>Each feature then confirms only the points of its own period. It is found by itself in AQ30m, AQ1km, MTBS, NIFC and EFFIS.</source>
   <translation>Cada objeto confirma entonces solo los focos de su propio período. Se detecta automáticamente en AQ30m, AQ1km, MTBS, NIFC y EFFIS.</translation>
  </message>
  <message>
   <source>Those dates are</source>
   <translation>Esas fechas son</translation>
  </message>
  <message>
   <source>An image looks back over the window. A burn date matches within the tolerance, and a month matches its days.</source>
   <translation>Una imagen abarca la ventana previa. Una fecha de quema coincide dentro de la tolerancia, y un mes coincide con sus días.</translation>
  </message>
  <message>
   <source>Image dates</source>
   <translation>Fechas de imagen</translation>
  </message>
  <message>
   <source>Burn dates</source>
   <translation>Fechas de quema</translation>
  </message>
  <message>
   <source>Months</source>
   <translation>Meses</translation>
  </message>
  <message>
   <source>Tolerance of burn dates (days)</source>
   <translation>Tolerancia de las fechas de quema (días)</translation>
  </message>
  <message>
   <source>Either side of the burn date.</source>
   <translation>Antes y después de la fecha de quema.</translation>
  </message>
  <message>
   <source>An evidence raster holds</source>
   <translation>El ráster de evidencia contiene</translation>
  </message>
  <message>
   <source>In a mask or in burn dates, values above 0 are burned, 0 is unburned, and negative values are unobserved.</source>
   <translation>En una máscara o en fechas de quema, los valores mayores que 0 son quemado, 0 es no quemado y los negativos son no observado.</translation>
  </message>
  <message>
   <source>Tell from its values</source>
   <translation>Deducir de sus valores</translation>
  </message>
  <message>
   <source>A burned mask</source>
   <translation>Una máscara de área quemada</translation>
  </message>
  <message>
   <source>An index</source>
   <translation>Un índice</translation>
  </message>
  <message>
   <source>Burn dates as days of the year</source>
   <translation>Fechas de quema como días del año</translation>
  </message>
  <message>
   <source>Months of burning, from 1 to 12</source>
   <translation>Meses de quema, de 1 a 12</translation>
  </message>
  <message>
   <source>Threshold of the index</source>
   <translation>Umbral del índice</translation>
  </message>
  <message>
   <source>Pixels at or above it are burned, such as 0.1 for dNBR.</source>
   <translation>Los píxeles con ese valor o más están quemados; por ejemplo, 0,1 para el dNBR.</translation>
  </message>
  <message>
   <source>Year of an evidence raster</source>
   <translation>Año del ráster de evidencia</translation>
  </message>
  <message>
   <source>If not set, from the file's name, or else from the points.</source>
   <translation>Si no se indica, se toma del nombre del archivo o, en su defecto, de los focos.</translation>
  </message>
  <message>
   <source>Band of the evidence raster</source>
   <translation>Banda del ráster de evidencia</translation>
  </message>
  <message>
   <source>For the random points that give the chance rate.</source>
   <translation>Para los puntos aleatorios que dan la tasa por azar.</translation>
  </message>
  <message>
   <source>Verified points</source>
   <translation>Focos verificados</translation>
  </message>
  <message>
   <source>Every point, with “dist_m” and “ring”. Both are empty past the largest radius, and where “left_out” gives a reason.</source>
   <translation>Todos los focos, con “dist_m” y “ring”. Ambos quedan vacíos más allá del radio mayor, y donde “left_out” da un motivo.</translation>
  </message>
  <message>
   <source>Scars that no point detected</source>
   <translation>Cicatrices que ningún foco detectó</translation>
  </message>
  <message>
   <source>Those with no fire point within the largest radius.</source>
   <translation>Las que no tienen ningún foco de calor dentro del radio mayor.</translation>
  </message>
  <message>
   <source>Chance rate within the largest radius</source>
   <translation>Tasa por azar dentro del radio mayor</translation>
  </message>
  <message>
   <source>Share of scars missed</source>
   <translation>Proporción de cicatrices omitidas</translation>
  </message>
  <message>
   <source>QGIS has lost the definition of a layer's CRS. Assign that CRS to it again.</source>
   <translation>QGIS perdió la definición del SRC de una capa. Vuelva a asignarle ese SRC.</translation>
  </message>
  <message>
   <source>“{name}” has over {most} distinct values, so they cannot be classes. Reclassify it first.</source>
   <translation>“{name}” tiene más de {most} valores distintos, así que no pueden ser clases. Reclasifique la capa primero.</translation>
  </message>
  <message>
   <source>The name “{name}” belongs to several classes of the map ({codes}). Use their codes instead.</source>
   <translation>El nombre “{name}” corresponde a varias clases del mapa ({codes}). Use sus códigos.</translation>
  </message>
  <message>
   <source>The map's CRS is not of the Earth, so its areas cannot be measured.</source>
   <translation>El SRC del mapa no es terrestre, así que no se pueden medir sus áreas.</translation>
  </message>
  <message>
   <source>“{name}” and “{other}” have no pixels in common. Check their CRSs.</source>
   <translation>“{name}” y “{other}” no tienen píxeles en común. Revise sus SRC.</translation>
  </message>
  <message>
   <source>The polygons of “{name}” are too thin for their extent to be crossed with another map. Run each part of it by itself, or rasterize it with small pixels.</source>
   <translation>Los polígonos de “{name}” son tan delgados en relación con su extensión que no se pueden cruzar con otro mapa. Procese cada parte por separado, o rasterice la capa con píxeles pequeños.</translation>
  </message>
  <message>
   <source>“{name}” has no pixels with a class in the area studied.</source>
   <translation>“{name}” no tiene píxeles con clase en el área estudiada.</translation>
  </message>
  <message>
   <source>The result hangs on whether {value} in “{name}” is a value or stands for no data. Set {parameter} to {value} to leave it out, or to “none” to count every value.</source>
   <translation>El resultado depende de si {value} en “{name}” es un valor o significa sin datos. Ponga {value} en {parameter} para excluirlo, o “none” para contar todos los valores.</translation>
  </message>
  <message>
   <source>“{name}” misses the map, and one of the two has no CRS. Assign it.</source>
   <translation>“{name}” no se superpone con el mapa, y uno de los dos no tiene SRC. Asígnelo.</translation>
  </message>
  <message>
   <source>Rasters are written as GeoTIFF. End “{name}” with .tif.</source>
   <translation>Los rásteres se guardan como GeoTIFF. Termine “{name}” en .tif.</translation>
  </message>
  <message>
   <source>“{name}” holds shares from 0 to 1, and also {value}. Declare that value as nodata.</source>
   <translation>“{name}” contiene proporciones de 0 a 1, y también {value}. Declare ese valor como sin datos.</translation>
  </message>
  <message>
   <source>“{name}” is empty.</source>
   <translation>“{name}” no contiene nada.</translation>
  </message>
  <message>
   <source>“{name}” is a web or virtual layer, whose pixels cannot be counted. Export it to a GeoTIFF first.</source>
   <translation>“{name}” es una capa web o virtual, cuyos píxeles no se pueden contar. Expórtela primero a GeoTIFF.</translation>
  </message>
  <message>
   <source>“{name}” has no band {band}.</source>
   <translation>“{name}” no tiene banda {band}.</translation>
  </message>
  <message>
   <source>“{name}” is placed by control points only. Warp it first.</source>
   <translation>“{name}” solo está georreferenciado con puntos de control. Reproyéctelo primero con Combar.</translation>
  </message>
  <message>
   <source>Only one of the two maps has a CRS, so they cannot be laid over each other.</source>
   <translation>Solo uno de los dos mapas tiene SRC, así que no se pueden superponer.</translation>
  </message>
  <message>
   <source>“{name}” cannot be read, and may be damaged or incomplete: {cause}</source>
   <translation>No se puede leer “{name}”; el archivo puede estar dañado o incompleto: {cause}</translation>
  </message>
  <message>
   <source>“{name}” holds values such as {value}, which are not class codes. Reclassify a continuous raster first, or declare the value as nodata.</source>
   <translation>“{name}” contiene valores como {value}, que no son códigos de clase. Si el ráster es continuo, reclasifíquelo primero; si no, declare el valor como sin datos.</translation>
  </message>
  <message>
   <source>it is a folder</source>
   <translation>es una carpeta</translation>
  </message>
  <message>
   <source>it is read-only, or locked by another program</source>
   <translation>es de solo lectura, o está bloqueado por otro programa</translation>
  </message>
  <message>
   <source>it would replace “{other}”</source>
   <translation>reemplazaría a “{other}”</translation>
  </message>
  <message>
   <source>it would have no CRS. Choose a GeoPackage.</source>
   <translation>quedaría sin SRC. Elija un GeoPackage.</translation>
  </message>
  <message>
   <source>the positions</source>
   <translation>las posiciones</translation>
  </message>
  <message>
   <source>not all rows were stored. The disk may be full, or the format unable to hold them.</source>
   <translation>no se guardaron todas las filas. Puede que el disco esté lleno, o que el formato no las admita.</translation>
  </message>
  <message>
   <source>“{name}” cannot be written: {cause}</source>
   <translation>No se puede escribir “{name}”: {cause}</translation>
  </message>
  <message>
   <source>it is open in QGIS or in another program, or you may not write there. Close it, or choose another output.</source>
   <translation>está abierto en QGIS o en otro programa, o usted no tiene permiso para escribir ahí. Ciérrelo o elija otra salida.</translation>
  </message>
  <message>
   <source>{cause}. The disk may be full, or the file locked.</source>
   <translation>{cause}. Puede que el disco esté lleno o el archivo bloqueado.</translation>
  </message>
  <message>
   <source>a plain table needs a format such as CSV or GeoPackage</source>
   <translation>una tabla simple necesita un formato como CSV o GeoPackage</translation>
  </message>
  <message>
   <source>“{column}” holds letters that {encoding} lacks</source>
   <translation>“{column}” contiene letras que no existen en {encoding}</translation>
  </message>
  <message>
   <source>its format would alter “{column}”. Choose a GeoPackage.</source>
   <translation>su formato alteraría “{column}”. Elija un GeoPackage.</translation>
  </message>
  <message>
   <source>its ending is not one of {formats}</source>
   <translation>su extensión no es ninguna de estas: {formats}</translation>
  </message>
  <message>
   <source>“{value}” in {where} is not a date. Write dates as 2022-04-13.</source>
   <translation>“{value}” en {where} no es una fecha. Escriba las fechas como 2022-04-13.</translation>
  </message>
  <message>
   <source>The dates in {where}, such as “{value}”, could start with the day or with the month. Set the order of day and month, or write them as 2022-04-13.</source>
   <translation>Las fechas en {where}, como “{value}”, podrían empezar por el día o por el mes. Indique el orden del día y el mes, o escríbalas como 2022-04-13.</translation>
  </message>
  <message>
   <source>“{name}” holds several tables with the same columns: {tables}. Add the one that you mean as a layer, or give its path as {path}</source>
   <translation>“{name}” contiene varias tablas con las mismas columnas: {tables}. Agregue como capa la que desea, o indique su ruta como {path}</translation>
  </message>
  <message>
   <source>A row of “{name}” has more cells than there are column names: {row}. Put quotes around cells that hold the separator.</source>
   <translation>Una fila de “{name}” tiene más celdas que nombres de columna: {row}. Ponga entre comillas las celdas que contienen el separador.</translation>
  </message>
  <message>
   <source>“{value}” in {where} is not a whole number of 0 or more.</source>
   <translation>“{value}” en {where} no es un número entero mayor o igual que 0.</translation>
  </message>
  <message>
   <source>“{value}” in {where} is not a number of 0 or more.</source>
   <translation>“{value}” en {where} no es un número mayor o igual que 0.</translation>
  </message>
  <message>
   <source>“{value}” in {where} could have decimals or a thousands separator. Write the numbers without thousands separators, or with another number of decimals.</source>
   <translation>“{value}” en {where} podría tener decimales o un separador de miles. Escriba los números sin separador de miles, o con otra cantidad de decimales.</translation>
  </message>
  <message>
   <source>“{name}” cannot be read as a table: {cause}</source>
   <translation>No se puede leer “{name}” como tabla: {cause}</translation>
  </message>
  <message>
   <source>“{name}” has {rows} rows, and the limit is {most}. Split it.</source>
   <translation>“{name}” tiene {rows} filas, y el límite es {most}. Divida la tabla.</translation>
  </message>
  <message>
   <source>“{name}” must be a polygon layer.</source>
   <translation>“{name}” debe ser una capa de polígonos.</translation>
  </message>
  <message>
   <source>“{name}” needs a column named “{column}”, or one chosen by {parameters}. Its columns are: {columns}.</source>
   <translation>“{name}” necesita una columna llamada “{column}”, o una elegida con {parameters}. Sus columnas son: {columns}.</translation>
  </message>
  <message>
   <source>“{name}” needs a column named “{column}”. Its columns are: {columns}.</source>
   <translation>“{name}” necesita una columna llamada “{column}”. Sus columnas son: {columns}.</translation>
  </message>
  <message>
   <source>Letters in {where} could not be read. Set the layer's encoding under Properties, Source, or save the file as UTF-8.</source>
   <translation>No se pudieron leer algunas letras en {where}. Defina la codificación de la capa en Propiedades, Fuente, o guarde el archivo como UTF-8.</translation>
  </message>
  <message>
   <source>the column “{column}” of “{name}”</source>
   <translation>la columna “{column}” de “{name}”</translation>
  </message>
  <message>
   <source>“{name}” has its own geometry. Leave the coordinate fields unset.</source>
   <translation>“{name}” tiene su propia geometría. Deje sin definir los campos de coordenadas.</translation>
  </message>
  <message>
   <source>Choose both coordinate columns of “{name}”, or neither.</source>
   <translation>Elija las dos columnas de coordenadas de “{name}”, o ninguna.</translation>
  </message>
  <message>
   <source>“{name}” must hold a single point in each feature.</source>
   <translation>“{name}” debe tener un solo punto en cada objeto.</translation>
  </message>
  <message>
   <source>The layers in “{name}” differ in kind or in CRS. Give one of them.</source>
   <translation>Las capas de “{name}” difieren en tipo o en SRC. Indique una de ellas.</translation>
  </message>
  <message>
   <source>“{name}” is not UTF-8 text. Save it again as “CSV UTF-8”.</source>
   <translation>“{name}” no es texto UTF-8. Vuelva a guardarlo como “CSV UTF-8”.</translation>
  </message>
  <message>
   <source>“{name}” cannot be read as a table, perhaps because a quote is never closed: {cause}</source>
   <translation>No se puede leer “{name}” como tabla, quizá porque unas comillas quedaron sin cerrar: {cause}</translation>
  </message>
  <message>
   <source>A quote in “{name}” is never closed, and hides the rows after it. Close or remove the one before: {text}</source>
   <translation>Unas comillas en “{name}” quedaron sin cerrar y ocultan las filas siguientes. Cierre o quite las que están antes de: {text}</translation>
  </message>
  <message>
   <source>English</source>
   <translation>Español</translation>
  </message>
  <message>
   <source>n/a</source>
   <translation>n/d</translation>
  </message>
  <message>
   <source>{number}%</source>
   <translation>{number} %</translation>
  </message>
  <message>
   <source>, </source>
   <translation>; </translation>
  </message>
  <message>
   <source>“{name}” is being edited. Save or discard the edits, and turn editing off.</source>
   <translation>“{name}” está en edición. Guarde o descarte los cambios y desactive la edición.</translation>
  </message>
  <message>
   <source>Labelling would write over these fields of “{name}”: {columns}. Rename them first.</source>
   <translation>El etiquetado sobrescribiría estos campos de “{name}”: {columns}. Cámbieles el nombre primero.</translation>
  </message>
  <message>
   <source>Point {number}</source>
   <translation>Punto {number}</translation>
  </message>
  <message>
   <source>The interpreter could not tell</source>
   <translation>El intérprete no pudo determinarlo</translation>
  </message>
  <message>
   <source>Seen {time} UTC</source>
   <translation>Detectado: {time} UTC</translation>
  </message>
  <message>
   <source>Votes: {votes}</source>
   <translation>Votos: {votes}</translation>
  </message>
  <message>
   <source>Map: {name}</source>
   <translation>Mapa: {name}</translation>
  </message>
  <message>
   <source>Enter gives the year of the chip</source>
   <translation>Intro da el año del recorte</translation>
  </message>
  <message>
   <source>Class</source>
   <translation>Clase</translation>
  </message>
  <message>
   <source>{question}: {answer}</source>
   <translation>{question}: {answer}</translation>
  </message>
  <message>
   <source>Add the classes first, under “Set up”.</source>
   <translation>Agregue primero las clases, en “Configurar”.</translation>
  </message>
  <message>
   <source>Labels will go to a new field, “{field}”. To go on with “{other}” instead, press Stop and choose it.</source>
   <translation>Las etiquetas irán a un campo nuevo, “{field}”. Para seguir con “{other}”, presione Detener y elíjalo.</translation>
  </message>
  <message>
   <source>For chips and a time series, gather imagery under “Set up”.</source>
   <translation>Para tener recortes y una serie temporal, reúna imágenes en “Configurar”.</translation>
  </message>
  <message>
   <source>Every point is labelled. Press Report.</source>
   <translation>Todos los puntos están etiquetados. Presione Informe.</translation>
  </message>
  <message>
   <source>No more points pass this filter.</source>
   <translation>No hay más puntos que pasen este filtro.</translation>
  </message>
  <message>
   <source>No point is disputed, or flagged by a report's layer in the project.</source>
   <translation>Ningún punto está en disputa, ni señalado por la capa de un informe en el proyecto.</translation>
  </message>
  <message>
   <source>The second look changed {first} of {doubted} points in doubt, and {second} of {agreed} that had agreed.</source>
   <translation>La segunda revisión cambió {first} de {doubted} puntos dudosos, y {second} de {agreed} que habían concordado.</translation>
  </message>
  <message>
   <source>Other points that agreed may be as wrong, so correcting only these flatters the map.</source>
   <translation>Otros puntos que concordaron pueden estar igual de mal, así que corregir solo estos favorece al mapa.</translation>
  </message>
  <message>
   <source>Label a sample</source>
   <translation>Etiquetar una muestra</translation>
  </message>
  <message>
   <source>Choose a point layer and press Start.</source>
   <translation>Elija una capa de puntos y presione Iniciar.</translation>
  </message>
  <message>
   <source>Labels are written to disk at once, so the layer must first be saved as a GeoPackage.</source>
   <translation>Las etiquetas se escriben de inmediato en el disco, así que primero hay que guardar la capa como GeoPackage.</translation>
  </message>
  <message>
   <source>{problem} The note was: {note}</source>
   <translation>{problem} La nota era: {note}</translation>
  </message>
  <message>
   <source>Save the sample before labelling</source>
   <translation>Guardar la muestra antes de etiquetar</translation>
  </message>
  <message>
   <source>Each answer goes to its own field. For a class or a share, give the date or the year that it is about, and the chips will go there. For a year, give the first and the last. For a choice, list the answers, parted by commas.</source>
   <translation>Cada respuesta va a su propio campo. Para una clase o una fracción, indique la fecha o el año al que se refiere, y los recortes irán allí. Para un año, indique el primero y el último. Para una elección, liste las respuestas, separadas por comas.</translation>
  </message>
  <message>
   <source>Questions</source>
   <translation>Preguntas</translation>
  </message>
  <message>
   <source>Kind</source>
   <translation>Tipo</translation>
  </message>
  <message>
   <source>Question</source>
   <translation>Pregunta</translation>
  </message>
  <message>
   <source>Field</source>
   <translation>Campo</translation>
  </message>
  <message>
   <source>Date, years or choices</source>
   <translation>Fecha, años u opciones</translation>
  </message>
  <message>
   <source>Add</source>
   <translation>Agregar</translation>
  </message>
  <message>
   <source>Remove</source>
   <translation>Quitar</translation>
  </message>
  <message>
   <source>No change</source>
   <translation>Sin cambio</translation>
  </message>
  <message>
   <source>Farming</source>
   <translation>Agropecuaria</translation>
  </message>
  <message>
   <source>Logging</source>
   <translation>Tala</translation>
  </message>
  <message>
   <source>Mining</source>
   <translation>Minería</translation>
  </message>
  <message>
   <source>Fire</source>
   <translation>Fuego</translation>
  </message>
  <message>
   <source>Other</source>
   <translation>Otro</translation>
  </message>
  <message>
   <source>Tree cover</source>
   <translation>Cobertura arbórea</translation>
  </message>
  <message>
   <source>Year of change</source>
   <translation>Año del cambio</translation>
  </message>
  <message>
   <source>Driver</source>
   <translation>Causa</translation>
  </message>
  <message>
   <source>Give the first and last year of “{field}”, as in 2015 - 2024.</source>
   <translation>Indique el primer y el último año de “{field}”, como en 2015 - 2024.</translation>
  </message>
  <message>
   <source>List the answers of “{field}”, parted by commas.</source>
   <translation>Liste las respuestas de “{field}”, separadas por comas.</translation>
  </message>
  <message>
   <source>Share of cover</source>
   <translation>Fracción de cobertura</translation>
  </message>
  <message>
   <source>Year</source>
   <translation>Año</translation>
  </message>
  <message>
   <source>Choice</source>
   <translation>Elección</translation>
  </message>
  <message>
   <source>The band to plot (B)</source>
   <translation>La banda del gráfico (B)</translation>
  </message>
  <message>
   <source>Cloudy (M)</source>
   <translation>Nubladas (M)</translation>
  </message>
  <message>
   <source>Also show the dates on which the point is masked</source>
   <translation>Mostrar también las fechas en que el punto está enmascarado</translation>
  </message>
  <message>
   <source>Imagery · ↑ ↓ change the date · V keeps one to compare</source>
   <translation>Imágenes · ↑ ↓ cambian la fecha · V fija una para comparar</translation>
  </message>
  <message numerus="yes">
   <source>{date}, {count} days before</source>
   <translation>
    <numerusform>{date}, {count} día antes</numerusform>
    <numerusform>{date}, {count} días antes</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>{date}, {count} days after</source>
   <translation>
    <numerusform>{date}, {count} día después</numerusform>
    <numerusform>{date}, {count} días después</numerusform>
   </translation>
  </message>
  <message>
   <source>{date}, the day of the fire</source>
   <translation>{date}, el día del fuego</translation>
  </message>
  <message>
   <source>No imagery was gathered for this point.</source>
   <translation>No se reunieron imágenes para este punto.</translation>
  </message>
  <message>
   <source>masked</source>
   <translation>enmascarado</translation>
  </message>
  <message>
   <source>No clear image after the fire</source>
   <translation>Ninguna imagen despejada tras el fuego</translation>
  </message>
  <message>
   <source>Add a class…</source>
   <translation>Agregar una clase…</translation>
  </message>
  <message>
   <source>Name the classes…</source>
   <translation>Nombrar las clases…</translation>
  </message>
  <message>
   <source>Add the classes of “{name}”</source>
   <translation>Agregar las clases de “{name}”</translation>
  </message>
  <message>
   <source>Questions…</source>
   <translation>Preguntas…</translation>
  </message>
  <message>
   <source>Gather imagery…</source>
   <translation>Reunir imágenes…</translation>
  </message>
  <message>
   <source>Open gathered imagery…</source>
   <translation>Abrir imágenes reunidas…</translation>
  </message>
  <message>
   <source>Accuracy of the map</source>
   <translation>Exactitud del mapa</translation>
  </message>
  <message>
   <source>Areas at each date, and their change</source>
   <translation>Áreas en cada fecha, y su cambio</translation>
  </message>
  <message>
   <source>Areas: {question}</source>
   <translation>Áreas: {question}</translation>
  </message>
  <message>
   <source>Add a class</source>
   <translation>Agregar una clase</translation>
  </message>
  <message>
   <source>Name</source>
   <translation>Nombre</translation>
  </message>
  <message>
   <source>Name the classes</source>
   <translation>Nombrar las clases</translation>
  </message>
  <message>
   <source>Start</source>
   <translation>Iniciar</translation>
  </message>
  <message>
   <source>Go to id (/)</source>
   <translation>Ir al id (/)</translation>
  </message>
  <message>
   <source>All points</source>
   <translation>Todos los puntos</translation>
  </message>
  <message>
   <source>Unlabelled</source>
   <translation>Sin etiqueta</translation>
  </message>
  <message>
   <source>Low confidence</source>
   <translation>Confianza baja</translation>
  </message>
  <message>
   <source>Second look</source>
   <translation>Segunda revisión</translation>
  </message>
  <message>
   <source>High</source>
   <translation>Alta</translation>
  </message>
  <message>
   <source>Medium</source>
   <translation>Media</translation>
  </message>
  <message>
   <source>Low</source>
   <translation>Baja</translation>
  </message>
  <message>
   <source>The only field of the layer's own that labelling changes.</source>
   <translation>El único campo propio de la capa que el etiquetado modifica.</translation>
  </message>
  <message>
   <source>Note (N)</source>
   <translation>Nota (N)</translation>
  </message>
  <message>
   <source>Blind: hide the map's class</source>
   <translation>A ciegas: ocultar la clase del mapa</translation>
  </message>
  <message>
   <source>Back (←)</source>
   <translation>Atrás (←)</translation>
  </message>
  <message>
   <source>Skip (→)</source>
   <translation>Saltar (→)</translation>
  </message>
  <message>
   <source>Undo (Z)</source>
   <translation>Deshacer (Z)</translation>
  </message>
  <message>
   <source>Cannot tell (X)</source>
   <translation>No se distingue (X)</translation>
  </message>
  <message>
   <source>Set up</source>
   <translation>Configurar</translation>
  </message>
  <message>
   <source>Open in</source>
   <translation>Abrir en</translation>
  </message>
  <message>
   <source>Report…</source>
   <translation>Informe…</translation>
  </message>
  <message>
   <source>Stop</source>
   <translation>Detener</translation>
  </message>
  <message>
   <source>Confidence (C)</source>
   <translation>Confianza (C)</translation>
  </message>
  <message>
   <source>Interpreter</source>
   <translation>Intérprete</translation>
  </message>
  <message>
   <source>Show</source>
   <translation>Mostrar</translation>
  </message>
  <message>
   <source>Scale</source>
   <translation>Escala</translation>
  </message>
  <message>
   <source>Views</source>
   <translation>Vistas</translation>
  </message>
  <message>
   <source>it cannot hold what was typed. Shorten that, or save the layer as a GeoPackage.</source>
   <translation>no admite lo que se escribió. Acorte el texto, o guarde la capa como GeoPackage.</translation>
  </message>
  <message>
   <source>This point is no longer in the layer. Skip it, or stop and start again.</source>
   <translation>Este punto ya no está en la capa. Sáltelo, o detenga y vuelva a iniciar.</translation>
  </message>
  <message>
   <source>“{name}” could be taken for another class. Choose another name.</source>
   <translation>“{name}” podría confundirse con otra clase. Elija otro nombre.</translation>
  </message>
  <message>
   <source>A form needs at least one question.</source>
   <translation>Un formulario necesita al menos una pregunta.</translation>
  </message>
  <message>
   <source>“{field}” cannot name a question's field. Give each its own name, of up to 10 letters and digits, starting with a letter.</source>
   <translation>“{field}” no puede nombrar el campo de una pregunta. Dé a cada uno su propio nombre, de hasta 10 letras y dígitos, que empiece por una letra.</translation>
  </message>
  <message>
   <source>The layer already uses the field “{field}”. Choose another name.</source>
   <translation>La capa ya usa el campo “{field}”. Elija otro nombre.</translation>
  </message>
  <message>
   <source>Clear the layer's filter first, so that every point gets the change.</source>
   <translation>Quite antes el filtro de la capa, para que todos los puntos reciban el cambio.</translation>
  </message>
  <message>
   <source>No point has the id “{id}”.</source>
   <translation>Ningún punto tiene el id “{id}”.</translation>
  </message>
  <message>
   <source>This point is not part of the second look. Show all points to change it.</source>
   <translation>Este punto no es parte de la segunda revisión. Muestre todos los puntos para cambiarlo.</translation>
  </message>
  <message>
   <source>{year} is not among this question's years.</source>
   <translation>{year} no está entre los años de esta pregunta.</translation>
  </message>
  <message>
   <source>{done} of {total} labelled</source>
   <translation>{done} de {total} etiquetados</translation>
  </message>
  <message>
   <source>This point has no position. Skip it.</source>
   <translation>Este punto no tiene posición. Sáltelo.</translation>
  </message>
  <message>
   <source>Choose layers</source>
   <translation>Elegir capas</translation>
  </message>
  <message>
   <source>MapProof views</source>
   <translation>Vistas de MapProof</translation>
  </message>
  <message>
   <source>Example models</source>
   <translation>Modelos de ejemplo</translation>
  </message>
  <message>
   <source>Points with no imagery: {count}. {reason}.</source>
   <translation>Puntos sin imágenes: {count}. {reason}.</translation>
  </message>
  <message>
   <source>Scenes that could not be read: {count}. Run again to try those alone: {scenes}.</source>
   <translation>Escenas que no se pudieron leer: {count}. Ejecute de nuevo para intentar solo esas: {scenes}.</translation>
  </message>
  <message>
   <source>Nothing was found. Check the dates, the sample's CRS, and the rasters or the collection.</source>
   <translation>No se encontró nada. Revise las fechas, el SRC de la muestra, y los rásteres o la colección.</translation>
  </message>
  <message>
   <source>Scenes kept from an earlier run: {count}.</source>
   <translation>Escenas conservadas de una ejecución anterior: {count}.</translation>
  </message>
  <message>
   <source>Points with imagery: {count}. Dates: {dates}, from {first} to {last}. Bands: {bands}.</source>
   <translation>Puntos con imágenes: {count}. Fechas: {dates}, de {first} a {last}. Bandas: {bands}.</translation>
  </message>
  <message>
   <source>Coordinates are in {crs}.</source>
   <translation>Las coordenadas están en {crs}.</translation>
  </message>
  <message>
   <source>Only {count} of the points are drawn.</source>
   <translation>Solo se dibujan {count} de los puntos.</translation>
  </message>
  <message>
   <source>Study area</source>
   <translation>Área de estudio</translation>
  </message>
  <message>
   <source>north</source>
   <translation>norte</translation>
  </message>
  <message>
   <source>{distance} km</source>
   <translation>{distance} km</translation>
  </message>
  <message>
   <source>{distance} m</source>
   <translation>{distance} m</translation>
  </message>
  <message>
   <source>SE</source>
   <translation>EE</translation>
  </message>
  <message>
   <source>Reference</source>
   <translation>Referencia</translation>
  </message>
  <message>
   <source>Worked steps</source>
   <translation>Cálculo paso a paso</translation>
  </message>
  <message>
   <source>Map and reference agree</source>
   <translation>El mapa y la referencia concuerdan</translation>
  </message>
  <message>
   <source>They disagree</source>
   <translation>No concuerdan</translation>
  </message>
  <message>
   <source>The reference is “{name}”.</source>
   <translation>La referencia es “{name}”.</translation>
  </message>
  <message>
   <source>Design and counts</source>
   <translation>Diseño y conteos</translation>
  </message>
  <message>
   <source>Error matrix</source>
   <translation>Matriz de error</translation>
  </message>
  <message>
   <source>Counts. On the diagonal, map and reference agree.</source>
   <translation>Conteos. En la diagonal, el mapa y la referencia concuerdan.</translation>
  </message>
  <message>
   <source>The accuracies and kappa are weighted by area, unless they say “by count”.</source>
   <translation>Las exactitudes y el kappa están ponderados por área, salvo donde dice “por conteo”.</translation>
  </message>
  <message>
   <source>The same in percent of the area. The weighted figures come from this matrix.</source>
   <translation>Lo mismo en porcentaje del área. Las cifras ponderadas salen de esta matriz.</translation>
  </message>
  <message>
   <source>User's accuracy</source>
   <translation>Exactitud del usuario</translation>
  </message>
  <message>
   <source>Producer's accuracy</source>
   <translation>Exactitud del productor</translation>
  </message>
  <message>
   <source>Commission</source>
   <translation>Comisión</translation>
  </message>
  <message>
   <source>Omission</source>
   <translation>Omisión</translation>
  </message>
  <message>
   <source>F1</source>
   <translation>F1</translation>
  </message>
  <message>
   <source>IoU</source>
   <translation>IoU</translation>
  </message>
  <message>
   <source>Accuracy by class</source>
   <translation>Exactitud por clase</translation>
  </message>
  <message>
   <source>User's accuracy is how much of what the map calls a class really is that class; the rest is commission. Producer's accuracy is how much of the real class the map found; the rest is omission.</source>
   <translation>La exactitud del usuario es cuánto de lo que el mapa asigna a una clase es realmente de esa clase; el resto es error de comisión. La exactitud del productor es cuánto de la clase real encontró el mapa; el resto es error de omisión.</translation>
  </message>
  <message>
   <source>Conditional kappa</source>
   <translation>Kappa condicional</translation>
  </message>
  <message>
   <source>Lines are {level} intervals.</source>
   <translation>Las líneas son intervalos del {level}.</translation>
  </message>
  <message>
   <source>Estimate</source>
   <translation>Estimación</translation>
  </message>
  <message>
   <source>By count</source>
   <translation>Por conteo</translation>
  </message>
  <message>
   <source>The conventional margins that journals ask for. For rare classes they are too narrow, so trust the intervals above.</source>
   <translation>Los márgenes convencionales que piden las revistas. Para las clases raras son demasiado estrechos, así que confíe en los intervalos de arriba.</translation>
  </message>
  <message>
   <source>Accuracy of calling everything the largest class</source>
   <translation>Exactitud si todo se asignara a la clase mayor</translation>
  </message>
  <message>
   <source>Allocation by exchange between pairs of classes</source>
   <translation>Asignación por intercambio entre pares de clases</translation>
  </message>
  <message>
   <source>Allocation by shift among more classes</source>
   <translation>Asignación por desplazamiento entre más clases</translation>
  </message>
  <message>
   <source>Weighted kappa, linear</source>
   <translation>Kappa ponderado, lineal</translation>
  </message>
  <message>
   <source>Weighted kappa, quadratic</source>
   <translation>Kappa ponderado, cuadrático</translation>
  </message>
  <message>
   <source>Figure</source>
   <translation>Indicador</translation>
  </message>
  <message>
   <source>Design-weighted</source>
   <translation>Con pesos del diseño</translation>
  </message>
  <message>
   <source>Overall figures</source>
   <translation>Indicadores globales</translation>
  </message>
  <message>
   <source>The count-based figures are those that textbooks and ArcGIS print. They give every count the same weight although some stand for more ground than others, so quote the design-weighted ones.</source>
   <translation>Las cifras por conteo son las que dan los libros de texto y ArcGIS. Dan el mismo peso a cada conteo aunque algunos representan más terreno que otros, así que cite las que usan los pesos del diseño.</translation>
  </message>
  <message>
   <source>Quantity disagreement is error in how much of each class the map has. Allocation disagreement is error in where it puts them.</source>
   <translation>El desacuerdo de cantidad es el error en cuánto tiene el mapa de cada clase. El desacuerdo de asignación es el error en dónde las ubica.</translation>
  </message>
  <message>
   <source>On the customary scale of Landis and Koch (1977), a kappa of {kappa} is “{grade}”.</source>
   <translation>En la escala habitual de Landis y Koch (1977), un índice kappa de {kappa} es “{grade}”.</translation>
  </message>
  <message>
   <source>Its variance is {variance}, and the test against chance gives Z = {z} ({p}).</source>
   <translation>Su varianza es {variance}, y la prueba frente al azar da Z = {z} ({p}).</translation>
  </message>
  <message>
   <source>The textbook formula on the counts gives a variance of {variance} and Z = {z}.</source>
   <translation>La fórmula clásica, aplicada a los conteos, da una varianza de {variance} y Z = {z}.</translation>
  </message>
  <message>
   <source>Kappa is widely reported, but its critics note that the scale is arbitrary, that nobody maps at random, and that it adds little to overall accuracy (Pontius and Millones 2011).</source>
   <translation>El índice kappa se publica mucho, pero sus críticos señalan que la escala es arbitraria, que nadie hace mapas al azar y que agrega poco a la exactitud global (Pontius y Millones 2011).</translation>
  </message>
  <message numerus="yes">
   <source>“{reference}” was mapped as “{mapped}” at {count} points, which is {part} of all errors.</source>
   <translation>
    <numerusform>“{reference}” se mapeó como “{mapped}” en {count} punto, lo que equivale al {part} de todos los errores.</numerusform>
    <numerusform>“{reference}” se mapeó como “{mapped}” en {count} puntos, lo que equivale al {part} de todos los errores.</numerusform>
   </translation>
  </message>
  <message>
   <source>“{reference}” was mapped as “{mapped}” on {share} of the area, which is {part} of all errors (count: {count}).</source>
   <translation>“{reference}” se mapeó como “{mapped}” en el {share} del área, lo que equivale al {part} de todos los errores (conteo: {count}).</translation>
  </message>
  <message>
   <source>Main confusions</source>
   <translation>Principales confusiones</translation>
  </message>
  <message>
   <source>Map and reference agree everywhere that they were compared.</source>
   <translation>El mapa y la referencia concuerdan en todos los lugares comparados.</translation>
  </message>
  <message>
   <source>Relative uncertainty</source>
   <translation>Incertidumbre relativa</translation>
  </message>
  <message>
   <source>Mapped</source>
   <translation>Mapeada</translation>
  </message>
  <message>
   <source>In hectares.</source>
   <translation>En hectáreas.</translation>
  </message>
  <message>
   <source>In percent of the area.</source>
   <translation>En porcentaje del área.</translation>
  </message>
  <message>
   <source>Area on the map and in the reference</source>
   <translation>Área en el mapa y en la referencia</translation>
  </message>
  <message>
   <source>Adjusted</source>
   <translation>Ajustada</translation>
  </message>
  <message>
   <source>Mapped and adjusted area</source>
   <translation>Área mapeada y ajustada</translation>
  </message>
  <message>
   <source>The adjusted area corrects the map for the errors that the sample found. It is the figure to report.</source>
   <translation>El área ajustada corrige el mapa según los errores que encontró la muestra. Es la cifra que se debe informar.</translation>
  </message>
  <message>
   <source>Relative uncertainty is the longer side of the interval as a share of the adjusted area, with both sides under it. Under the conventional margin is the conventional relative uncertainty.</source>
   <translation>La incertidumbre relativa es el lado más largo del intervalo como proporción del área ajustada, y debajo aparecen ambos lados. Debajo del margen convencional está la incertidumbre relativa convencional.</translation>
  </message>
  <message>
   <source>Overall accuracy (%)</source>
   <translation>Exactitud global (%)</translation>
  </message>
  <message>
   <source>How far the missing labels could move this</source>
   <translation>Cuánto podrían cambiar esto las etiquetas faltantes</translation>
  </message>
  <message>
   <source>The estimates take the points with no usable label to be like the rest of their strata. These are the extremes if they are not.</source>
   <translation>Las estimaciones suponen que los puntos sin etiqueta utilizable son como el resto de sus estratos. Estos son los extremos si no lo son.</translation>
  </message>
  <message>
   <source>Areas are in hectares.</source>
   <translation>Las áreas están en hectáreas.</translation>
  </message>
  <message>
   <source>Extremes</source>
   <translation>Extremos</translation>
  </message>
  <message>
   <source>With sampling error</source>
   <translation>Con error de muestreo</translation>
  </message>
  <message>
   <source>Results by region</source>
   <translation>Resultados por región</translation>
  </message>
  <message>
   <source>Each point keeps the weight that the design gave it, so the regions' areas add up to the whole.</source>
   <translation>Cada punto conserva el peso que le dio el diseño, así que las áreas de las regiones suman el total.</translation>
  </message>
  <message>
   <source>Share</source>
   <translation>Proporción</translation>
  </message>
  <message>
   <source>Mapped area (ha)</source>
   <translation>Área mapeada (ha)</translation>
  </message>
  <message>
   <source>Adjusted area (ha)</source>
   <translation>Área ajustada (ha)</translation>
  </message>
  <message>
   <source>Overall accuracy is {accuracy}. Points: {count}.</source>
   <translation>La exactitud global es del {accuracy}. Puntos: {count}.</translation>
  </message>
  <message>
   <source>Dice</source>
   <translation>Dice</translation>
  </message>
  <message>
   <source>Relative bias</source>
   <translation>Sesgo relativo</translation>
  </message>
  <message>
   <source>Overall accuracy, by count</source>
   <translation>Exactitud global, por conteo</translation>
  </message>
  <message>
   <source>Agreement with a reference map</source>
   <translation>Concordancia con un mapa de referencia</translation>
  </message>
  <message>
   <source>Map accuracy report</source>
   <translation>Informe de exactitud del mapa</translation>
  </message>
  <message>
   <source>The map agrees with the reference on {share} of the area that both cover.</source>
   <translation>El mapa concuerda con la referencia en el {share} del área que ambos cubren.</translation>
  </message>
  <message numerus="yes">
   <source>Map and reference agree at {share} of the {count} points.</source>
   <translation>
    <numerusform>El mapa y la referencia concuerdan en el {share} de {count} punto.</numerusform>
    <numerusform>El mapa y la referencia concuerdan en el {share} de los {count} puntos.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>The map's overall accuracy is {accuracy}, judged from {count} points.</source>
   <translation>
    <numerusform>La exactitud global del mapa es del {accuracy}, evaluada con {count} punto.</numerusform>
    <numerusform>La exactitud global del mapa es del {accuracy}, evaluada con {count} puntos.</numerusform>
   </translation>
  </message>
  <message>
   <source>“{name}” covers {area}.</source>
   <translation>“{name}” cubre {area}.</translation>
  </message>
  <message>
   <source>The weakest class is “{name}”, with a user's accuracy of {users} and a producer's accuracy of {producers}.</source>
   <translation>La clase más débil es “{name}”, con una exactitud del usuario de {users} y una exactitud del productor de {producers}.</translation>
  </message>
  <message>
   <source>Correcting for errors changes “{name}” the most: from {mapped} ha on the map to {adjusted} ha ({interval}).</source>
   <translation>La clase que más cambia al corregir los errores es “{name}”: de {mapped} ha en el mapa a {adjusted} ha ({interval}).</translation>
  </message>
  <message>
   <source>For “{name}” against the rest, commission is {commission} and omission {omission}. The Dice coefficient is {dice}, and the relative bias is {bias}.</source>
   <translation>Para “{name}” frente al resto, el error de comisión es de {commission} y el de omisión, de {omission}. El coeficiente de Dice es {dice}, y el sesgo relativo, {bias}.</translation>
  </message>
  <message>
   <source>A map that called everything the largest class would score {share}, which is more than this one.</source>
   <translation>Un mapa que asignara todo a la clase mayor obtendría el {share}, más que este.</translation>
  </message>
  <message>
   <source>These classes occur in the reference only. Check that they are not misspelt: {classes}.</source>
   <translation>Estas clases solo aparecen en la referencia. Revise que no estén mal escritas: {classes}.</translation>
  </message>
  <message>
   <source>These classes have fewer than the customary {least} points, so their figures are rough: {classes}.</source>
   <translation>Estas clases tienen menos de los {least} puntos habituales, así que sus cifras son poco precisas: {classes}.</translation>
  </message>
  <message>
   <source>There is a single point or cluster, so the standard errors are unknown.</source>
   <translation>Hay un solo punto o conglomerado, así que se desconocen los errores estándar.</translation>
  </message>
  <message>
   <source>{share} of the estimated area of “{name}” rests on a few points that the map gave to other classes. Check their labels again: {ids}.</source>
   <translation>El {share} del área estimada de “{name}” depende de unos pocos puntos que el mapa asignó a otras clases. Vuelva a revisar sus etiquetas: {ids}.</translation>
  </message>
  <message>
   <source>Points that lie in training polygons flatter the map. Their number is {count}.</source>
   <translation>Los puntos que caen en polígonos de entrenamiento hacen que el mapa parezca mejor. Su número es {count}.</translation>
  </message>
  <message>
   <source>Values between 0 and 1 were taken as shares of a pixel. Map and reference agree on 1 − |map − reference| of it, and the smaller of the two shares is a hit.</source>
   <translation>Los valores entre 0 y 1 se tomaron como proporciones de un píxel. El mapa y la referencia concuerdan en 1 − |mapa − referencia| del píxel, y la menor de las dos proporciones es un acierto.</translation>
  </message>
  <message>
   <source>Accuracies and areas were estimated from the error matrix in proportions of area (Olofsson et al. 2014), with standard errors by Taylor linearisation (Stehman 2014).</source>
   <translation>Las exactitudes y las áreas se estimaron con la matriz de error en proporciones de área (Olofsson et al. 2014), con errores estándar por linealización de Taylor (Stehman 2014).</translation>
  </message>
  <message>
   <source>Accuracies were computed from the error matrix of counts (Congalton 1991).</source>
   <translation>Las exactitudes se calcularon con la matriz de error de conteos (Congalton 1991).</translation>
  </message>
  <message>
   <source>A stratum of one point was centred on the overall mean, which errs on the safe side.</source>
   <translation>Un estrato de un solo punto se centró en la media general, lo cual es conservador.</translation>
  </message>
  <message>
   <source>Kappa (Cohen 1960) is given for comparison with earlier work, and disagreement is split into quantity and allocation (Pontius and Millones 2011).</source>
   <translation>El índice kappa (Cohen 1960) se da para comparar con trabajos anteriores, y el desacuerdo se divide en cantidad y asignación (Pontius y Millones 2011).</translation>
  </message>
  <message>
   <source>“{name}” has {share} of the labels in “{field}”.</source>
   <translation>“{name}” tiene el {share} de las etiquetas de “{field}”.</translation>
  </message>
  <message>
   <source>From “{first}” to “{last}”, the yearly area of “{name}” changes by {area}.</source>
   <translation>De “{first}” a “{last}”, el área anual de “{name}” cambia en {area}.</translation>
  </message>
  <message>
   <source>From “{first}” to “{last}”, “{name}” changes by {area}.</source>
   <translation>De “{first}” a “{last}”, “{name}” cambia en {area}.</translation>
  </message>
  <message>
   <source>Points with no usable label stand for {share} of the ground. It was taken to be like the rest of their strata, but could all be of any one class.</source>
   <translation>Los puntos sin etiqueta utilizable representan el {share} del terreno. Se supuso que es como el resto de sus estratos, pero podría ser todo de una misma clase, cualquiera.</translation>
  </message>
  <message>
   <source>Area of each class</source>
   <translation>Área de cada clase</translation>
  </message>
  <message>
   <source>Labels between 0 and 1 were taken as shares of a pixel.</source>
   <translation>Las etiquetas entre 0 y 1 se tomaron como proporciones de un píxel.</translation>
  </message>
  <message>
   <source>Each class's area was estimated from the labels and their weights, with standard errors by Taylor linearisation (Stehman 2014).</source>
   <translation>El área de cada clase se estimó con las etiquetas y sus pesos, con errores estándar por linealización de Taylor (Stehman 2014).</translation>
  </message>
  <message>
   <source>All dates were labelled at the same points, and each change allows for their covariance.</source>
   <translation>Todas las fechas se etiquetaron en los mismos puntos, y cada cambio tiene en cuenta su covarianza.</translation>
  </message>
  <message>
   <source>The annual rate over t years is (A₂ / A₁)^(1/t) − 1.</source>
   <translation>La tasa anual en t años es (A₂ / A₁)^(1/t) − 1.</translation>
  </message>
  <message>
   <source>Each of those is a plot, whose several points gave its share of each class.</source>
   <translation>Cada uno de ellos es una parcela, cuyos varios puntos dieron su proporción de cada clase.</translation>
  </message>
  <message>
   <source>{low} to {high}</source>
   <translation>{low} a {high}</translation>
  </message>
  <message>
   <source>Changes</source>
   <translation>Cambios</translation>
  </message>
  <message>
   <source>Each is the later area less the earlier one, so a loss is negative.</source>
   <translation>Cada uno es el área posterior menos la anterior, así que una pérdida es negativa.</translation>
  </message>
  <message>
   <source>The years are: {years}.</source>
   <translation>Los años son: {years}.</translation>
  </message>
  <message>
   <source>Change (ha)</source>
   <translation>Cambio (ha)</translation>
  </message>
  <message>
   <source>Hectares a year</source>
   <translation>Hectáreas por año</translation>
  </message>
  <message>
   <source>Annual rate</source>
   <translation>Tasa anual</translation>
  </message>
  <message>
   <source>This holds for the {share} of the map that the sample was drawn from. Nothing is known of the rest.</source>
   <translation>Esto vale para el {share} del mapa en el que se sorteó la muestra. Del resto no se sabe nada.</translation>
  </message>
  <message>
   <source>This holds for the ground that was assessed, which is about {share} of the ground that was sampled.</source>
   <translation>Esto vale para el terreno evaluado, que es aproximadamente el {share} del terreno muestreado.</translation>
  </message>
  <message numerus="yes">
   <source>{count} points have no usable label. Were the map wrong at all of them, or right, its accuracy would be {least} or {most}.</source>
   <translation>
    <numerusform>{count} punto no tiene etiqueta utilizable. Si el mapa fallara en él, o acertara, su exactitud sería del {least} o del {most}.</numerusform>
    <numerusform>{count} puntos no tienen etiqueta utilizable. Si el mapa fallara en todos ellos, o acertara, su exactitud sería del {least} o del {most}.</numerusform>
   </translation>
  </message>
  <message>
   <source>The estimates cover the sampled area only. They leave out {share} of the map, which has no labelled point: {strata}.</source>
   <translation>Las estimaciones solo cubren el área muestreada. Excluyen el {share} del mapa, que no tiene ningún punto etiquetado: {strata}.</translation>
  </message>
  <message>
   <source>{share} of the points were left out.</source>
   <translation>Se excluyó el {share} de los puntos.</translation>
  </message>
  <message>
   <source>These regions have no labelled point, and so no figures: {regions}.</source>
   <translation>Estas regiones no tienen ningún punto etiquetado y, por tanto, tampoco cifras: {regions}.</translation>
  </message>
  <message>
   <source>Places that were chosen by hand do not stand for the map, so there are no adjusted areas. If they were drawn at random, say so with DESIGN.</source>
   <translation>Los lugares elegidos a mano no representan al mapa, así que no hay áreas ajustadas. Si se sortearon al azar, indíquelo con DESIGN.</translation>
  </message>
  <message>
   <source>The points do not spread over the map as a random sample would, so there are no adjusted areas. If they were drawn in a part of it, give that part as AOI. If they have other strata, give STRATUM_FIELD and STRATA_TABLE. If you know how they were drawn, set DESIGN.</source>
   <translation>Los puntos no se distribuyen por el mapa como lo haría una muestra aleatoria, así que no hay áreas ajustadas. Si se sortearon en una parte del mapa, indique esa parte como AOI. Si tienen otros estratos, indique STRATUM_FIELD y STRATA_TABLE. Si sabe cómo se sortearon, defina DESIGN.</translation>
  </message>
  <message>
   <source>The points lie too often, or too seldom, at the edges of classes for a random sample, so there are no adjusted areas. If they have a stratum such as a buffer, give STRATUM_FIELD and STRATA_TABLE. If you know how they were drawn, set DESIGN.</source>
   <translation>Los puntos caen en los bordes de las clases con demasiada frecuencia, o con muy poca, para ser una muestra aleatoria, así que no hay áreas ajustadas. Si tienen un estrato como un buffer, indique STRATUM_FIELD y STRATA_TABLE. Si sabe cómo se sortearon, defina DESIGN.</translation>
  </message>
  <message>
   <source>The labelled points lie in only a part of the sample, so there are no adjusted areas. Label the rest, or give that part as AOI with the map.</source>
   <translation>Los puntos etiquetados están solo en una parte de la muestra, así que no hay áreas ajustadas. Etiquete el resto, o indique esa parte como AOI junto con el mapa.</translation>
  </message>
  <message>
   <source>Release 0.1.0 drew this sample with a minimum distance that is long enough to favour lone pixels, so there are no adjusted areas. Give the map that it was drawn from as MAP, and the report tests whether it did.</source>
   <translation>La versión 0.1.0 sorteó esta muestra con una distancia mínima tan grande que puede favorecer a los píxeles aislados, así que no hay áreas ajustadas. Indique como MAP el mapa en el que se sorteó, y el informe comprobará si fue así.</translation>
  </message>
  <message>
   <source>No areas were given, so these figures describe the points. They hold for the map only if every pixel had the same chance of being sampled. For a stratified sample, give the class areas.</source>
   <translation>No se indicaron áreas, así que estas cifras describen los puntos. Solo valen para el mapa si todos los píxeles tuvieron la misma probabilidad de entrar en la muestra. Para una muestra estratificada, indique las áreas de las clases.</translation>
  </message>
  <message>
   <source>What was checked</source>
   <translation>Qué se comprobó</translation>
  </message>
  <message>
   <source>Assumption</source>
   <translation>Supuesto</translation>
  </message>
  <message>
   <source>Outcome</source>
   <translation>Resultado</translation>
  </message>
  <message>
   <source>Every point that was drawn is there</source>
   <translation>Están todos los puntos sorteados</translation>
  </message>
  <message>
   <source>Every point is where it was drawn</source>
   <translation>Cada punto está donde se sorteó</translation>
  </message>
  <message>
   <source>The map covers every point</source>
   <translation>El mapa cubre todos los puntos</translation>
  </message>
  <message>
   <source>The map class field agrees with the map</source>
   <translation>El campo de clase del mapa concuerda con el mapa</translation>
  </message>
  <message>
   <source>Points lie at the edges of classes as often as pixels do</source>
   <translation>Los puntos caen en los bordes de las clases con la misma frecuencia que los píxeles</translation>
  </message>
  <message>
   <source>Points spread over the map as each class does</source>
   <translation>Los puntos se distribuyen por el mapa como cada clase</translation>
  </message>
  <message>
   <source>The labelled points spread as the whole sample does</source>
   <translation>Los puntos etiquetados se distribuyen como toda la muestra</translation>
  </message>
  <message>
   <source>The minimum distance is too short to favour lone pixels</source>
   <translation>La distancia mínima es demasiado corta para favorecer a los píxeles aislados</translation>
  </message>
  <message>
   <source>The points were drawn as the user declares</source>
   <translation>Los puntos se sortearon como declara el usuario</translation>
  </message>
  <message>
   <source>The points were drawn at random</source>
   <translation>Los puntos se sortearon al azar</translation>
  </message>
  <message>
   <source>Not tested</source>
   <translation>Sin comprobar</translation>
  </message>
  <message>
   <source>Yes</source>
   <translation>Sí</translation>
  </message>
  <message>
   <source>No</source>
   <translation>No</translation>
  </message>
  <message numerus="yes">
   <source>{count} exceptions</source>
   <translation>
    <numerusform>{count} excepción</numerusform>
    <numerusform>{count} excepciones</numerusform>
   </translation>
  </message>
  <message>
   <source>By name</source>
   <translation>Por nombre</translation>
  </message>
  <message>
   <source>By code</source>
   <translation>Por código</translation>
  </message>
  <message>
   <source>By the class table</source>
   <translation>Por la tabla de clases</translation>
  </message>
  <message>
   <source>By where it lies</source>
   <translation>Por su ubicación</translation>
  </message>
  <message>
   <source>Not on the map</source>
   <translation>No está en el mapa</translation>
  </message>
  <message>
   <source>How the classes were matched</source>
   <translation>Cómo se emparejaron las clases</translation>
  </message>
  <message>
   <source>Matched</source>
   <translation>Emparejamiento</translation>
  </message>
  <message>
   <source>McNemar's test</source>
   <translation>Prueba de McNemar</translation>
  </message>
  <message>
   <source>Comparison of two maps</source>
   <translation>Comparación de dos mapas</translation>
  </message>
  <message>
   <source>These figures are by count, and describe the points rather than the maps.</source>
   <translation>Estas cifras son por conteo, y describen los puntos más que los mapas.</translation>
  </message>
  <message>
   <source>The first map is more accurate.</source>
   <translation>El primer mapa es más exacto.</translation>
  </message>
  <message>
   <source>The second map is more accurate.</source>
   <translation>El segundo mapa es más exacto.</translation>
  </message>
  <message>
   <source>This sample cannot tell which map is more accurate.</source>
   <translation>Esta muestra no permite saber qué mapa es más exacto.</translation>
  </message>
  <message>
   <source>Overall accuracy is {first} for the first map and {second} for the second.</source>
   <translation>La exactitud global es del {first} en el primer mapa y del {second} en el segundo.</translation>
  </message>
  <message>
   <source>The difference is {difference} percentage points ({level} interval: {interval}; {p}).</source>
   <translation>La diferencia es de {difference} puntos porcentuales (intervalo de confianza del {level}: {interval}; {p}).</translation>
  </message>
  <message>
   <source>The points with no usable label could move it by up to about {shift} percentage points.</source>
   <translation>Los puntos sin etiqueta utilizable podrían cambiarla hasta en unos {shift} puntos porcentuales.</translation>
  </message>
  <message>
   <source>Both maps were judged at the same points. Their differences were estimated as design-weighted paired differences, with standard errors by Taylor linearisation (Stehman 2014).</source>
   <translation>Los dos mapas se evaluaron en los mismos puntos. Sus diferencias se estimaron como diferencias pareadas con los pesos del diseño, con errores estándar por linealización de Taylor (Stehman 2014).</translation>
  </message>
  <message>
   <source>All points weigh the same, so McNemar's (1947) test applies too.</source>
   <translation>Todos los puntos pesan lo mismo, así que también se aplica la prueba de McNemar (1947).</translation>
  </message>
  <message>
   <source>First map: {name}</source>
   <translation>Primer mapa: {name}</translation>
  </message>
  <message>
   <source>Second map: {name}</source>
   <translation>Segundo mapa: {name}</translation>
  </message>
  <message>
   <source>Differences by class</source>
   <translation>Diferencias por clase</translation>
  </message>
  <message>
   <source>Differences are the first map less the second, in percentage points. Those in bold have an interval that leaves out zero; among many classes, a few will do so by chance.</source>
   <translation>Las diferencias son el primer mapa menos el segundo, en puntos porcentuales. Las que están en negrita tienen un intervalo que excluye el cero; entre muchas clases, a algunas les ocurrirá por azar.</translation>
  </message>
  <message>
   <source>F1 with {level} intervals. These can overlap although the paired difference is clear.</source>
   <translation>F1 con intervalos del {level}. Pueden superponerse aunque la diferencia pareada sea clara.</translation>
  </message>
  <message>
   <source>First map</source>
   <translation>Primer mapa</translation>
  </message>
  <message>
   <source>Region</source>
   <translation>Región</translation>
  </message>
  <message>
   <source>Difference</source>
   <translation>Diferencia</translation>
  </message>
  <message>
   <source>It does not apply, because the points have unequal weights or lie in clusters. The paired difference takes its place.</source>
   <translation>No se aplica, porque los puntos tienen pesos desiguales o están en conglomerados. La reemplaza la diferencia pareada.</translation>
  </message>
  <message>
   <source>Points that only the first map gets right: {first}. Only the second: {second}. This gives χ² = {chi2} ({p}), and the exact test gives {exact}.</source>
   <translation>Puntos en los que solo acierta el primer mapa: {first}. Solo el segundo: {second}. Esto da χ² = {chi2} ({p}), y la prueba exacta da {exact}.</translation>
  </message>
  <message>
   <source>Validated soil cover</source>
   <translation>Cobertura del suelo validada</translation>
  </message>
  <message>
   <source>That corrects the classifier's own {share}. It was right at {right} of {count} labelled pixels.</source>
   <translation>Eso corrige el {share} que dio el clasificador, que acertó en {right} de {count} píxeles etiquetados.</translation>
  </message>
  <message>
   <source>If the photos were taken at random places in a field, its cover is {cover}.</source>
   <translation>Si las fotos se tomaron en lugares al azar de un lote, la cobertura del lote es del {cover}.</translation>
  </message>
  <message>
   <source>Corrected cover</source>
   <translation>Cobertura corregida</translation>
  </message>
  <message>
   <source>Classifier's cover</source>
   <translation>Cobertura según el clasificador</translation>
  </message>
  <message>
   <source>Labelled pixels</source>
   <translation>Píxeles etiquetados</translation>
  </message>
  <message>
   <source>These photos have a class with no label yet, so they are not in the cover: {names}.</source>
   <translation>Estas fotos tienen una clase aún sin etiquetas, así que no entran en la cobertura: {names}.</translation>
  </message>
  <message>
   <source>Mean</source>
   <translation>Media</translation>
  </message>
  <message>
   <source>Cover and accuracy by photo</source>
   <translation>Cobertura y exactitud por foto</translation>
  </message>
  <message>
   <source>Random pixels of each class in each photo were labelled. Weighting them by the class's share of its photo corrects the cover, and every photo weighs the same.</source>
   <translation>Se etiquetaron píxeles aleatorios de cada clase en cada foto. Ponderarlos por la proporción de la clase en su foto corrige la cobertura, y todas las fotos pesan lo mismo.</translation>
  </message>
  <message numerus="yes">
   <source>Green plants cover {share} of the ground in {count} photos.</source>
   <translation>
    <numerusform>Las plantas verdes cubren el {share} del suelo en {count} foto.</numerusform>
    <numerusform>Las plantas verdes cubren el {share} del suelo en {count} fotos.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>Straw and plants cover {share} of the ground in {count} photos.</source>
   <translation>
    <numerusform>El rastrojo y las plantas cubren el {share} del suelo en {count} foto.</numerusform>
    <numerusform>El rastrojo y las plantas cubren el {share} del suelo en {count} fotos.</numerusform>
   </translation>
  </message>
  <message>
   <source>Built-in network</source>
   <translation>Red integrada</translation>
  </message>
  <message>
   <source>There is no figure, as no photo is like those that the model learned from.</source>
   <translation>No hay cifra, porque ninguna foto se parece a aquellas con las que aprendió el modelo.</translation>
  </message>
  <message>
   <source>Green plants cover {green}, and straw {straw}.</source>
   <translation>Las plantas verdes cubren el {green}, y el rastrojo, el {straw}.</translation>
  </message>
  <message>
   <source>Single photos range from {low} to {high}.</source>
   <translation>Las fotos individuales van del {low} al {high}.</translation>
  </message>
  <message>
   <source>To measure straw too, teach it with “Train a soil-cover classifier”.</source>
   <translation>Para medir también el rastrojo, enséñeselo con “Entrenar un clasificador de cobertura del suelo”.</translation>
  </message>
  <message>
   <source>These photos are unlike those that the model learned from, so they have no figure and are not in the mean: {names}. Take them again, straight down and in daylight. Or mark spots on some of them, and run “Train a soil-cover classifier”. If one has a black or white border, declare that as nodata.</source>
   <translation>Estas fotos son distintas de aquellas con las que aprendió el modelo, así que no tienen cifra ni entran en la media: {names}. Vuelva a tomarlas, en vertical hacia abajo y con luz de día. O marque sitios en algunas y ejecute “Entrenar un clasificador de cobertura del suelo”. Si alguna tiene un borde negro o blanco, declárelo como sin datos.</translation>
  </message>
  <message>
   <source>This model is from an earlier release, and cannot tell when a photo is unlike the one that it learned from. Train it again.</source>
   <translation>Este modelo es de una versión anterior, y no reconoce cuándo una foto es distinta de aquella con la que aprendió. Vuelva a entrenarlo.</translation>
  </message>
  <message>
   <source>These were not read, and are not in the mean: {names}.</source>
   <translation>Estos archivos no se leyeron y no entran en la media: {names}.</translation>
  </message>
  <message>
   <source>What was left out</source>
   <translation>Qué se excluyó</translation>
  </message>
  <message>
   <source>Cover</source>
   <translation>Cobertura</translation>
  </message>
  <message>
   <source>Green plants</source>
   <translation>Plantas verdes</translation>
  </message>
  <message>
   <source>Straw</source>
   <translation>Rastrojo</translation>
  </message>
  <message>
   <source>No figure</source>
   <translation>Sin cifra</translation>
  </message>
  <message>
   <source>For an interval, label the validation sample and run “Accuracy report”.</source>
   <translation>Para obtener un intervalo, etiquete la muestra de validación y ejecute “Informe de exactitud”.</translation>
  </message>
  <message>
   <source>Not a colour photo</source>
   <translation>No es una foto en color</translation>
  </message>
  <message>
   <source>Cannot be read: save it as a JPEG</source>
   <translation>No se puede leer: guárdela como JPEG</translation>
  </message>
  <message>
   <source>A folder: classify it on its own</source>
   <translation>Es una carpeta: clasifíquela por separado</translation>
  </message>
  <message>
   <source>File</source>
   <translation>Archivo</translation>
  </message>
  <message>
   <source>Reason</source>
   <translation>Motivo</translation>
  </message>
  <message>
   <source>“{name}” is unlike the photos that the model learned from, and has no figure.</source>
   <translation>“{name}” es distinta de las fotos con las que aprendió el modelo, y no tiene cifra.</translation>
  </message>
  <message>
   <source>“{name}” and its classes: {share} is green plants.</source>
   <translation>“{name}” y sus clases: el {share} corresponde a plantas verdes.</translation>
  </message>
  <message>
   <source>“{name}” and its classes: {green} is green plants, {straw} straw (light) and {soil} bare soil (dark).</source>
   <translation>“{name}” y sus clases: el {green} corresponde a plantas verdes; el {straw}, a rastrojo (claro), y el {soil}, a suelo desnudo (oscuro).</translation>
  </message>
  <message>
   <source>“{name}” and its classes: {share} is cover (light), and the rest bare soil (dark).</source>
   <translation>“{name}” y sus clases: el {share} es cobertura (claro), y el resto, suelo desnudo (oscuro).</translation>
  </message>
  <message>
   <source>Each photo was scanned in blocks of 5 × 5 pixels, which a {architecture} neural network on {inputs} classed as bare soil or cover (Varella et al. 2002).</source>
   <translation>Cada foto se recorrió en bloques de 5 × 5 píxeles, que una red neuronal {architecture} con {inputs} clasificó como suelo desnudo o cobertura (Varella et al. 2002).</translation>
  </message>
  <message>
   <source>Every pixel was classified by a neural network.</source>
   <translation>Cada píxel se clasificó con una red neuronal.</translation>
  </message>
  <message>
   <source>A {architecture} network was trained on top of it, at spots marked on photos.</source>
   <translation>Sobre ella se entrenó una red {architecture}, con sitios marcados en fotos.</translation>
  </message>
  <message>
   <source>Every photo with a figure weighs the same in the mean.</source>
   <translation>Todas las fotos con cifra pesan lo mismo en la media.</translation>
  </message>
  <message>
   <source>Within {radius}</source>
   <translation>Hasta {radius}</translation>
  </message>
  <message>
   <source>Counting each fire once</source>
   <translation>Contando cada incendio una vez</translation>
  </message>
  <message>
   <source>Points in touching 1 km cells on the same or consecutive days were joined into fires. A fire counts as confirmed if any of its points is.</source>
   <translation>Los focos en celdas contiguas de 1 km, del mismo día o de días consecutivos, se agruparon en incendios. Un incendio cuenta como confirmado si lo está alguno de sus focos.</translation>
  </message>
  <message>
   <source>Fires</source>
   <translation>Incendios</translation>
  </message>
  <message>
   <source>By fire</source>
   <translation>Por incendio</translation>
  </message>
  <message>
   <source>Results by mosaic</source>
   <translation>Resultados por mosaico</translation>
  </message>
  <message>
   <source>Mosaic</source>
   <translation>Mosaico</translation>
  </message>
  <message>
   <source>Results by “{field}”</source>
   <translation>Resultados por “{field}”</translation>
  </message>
  <message>
   <source>No evidence</source>
   <translation>Sin evidencia</translation>
  </message>
  <message>
   <source>By chance</source>
   <translation>Por azar</translation>
  </message>
  <message>
   <source>Ring</source>
   <translation>Anillo</translation>
  </message>
  <message>
   <source>In this ring</source>
   <translation>En este anillo</translation>
  </message>
  <message>
   <source>Up to its radius</source>
   <translation>Hasta su radio</translation>
  </message>
  <message>
   <source>Frequency by distance</source>
   <translation>Frecuencia por distancia</translation>
  </message>
  <message>
   <source>For these points, each share is a count. Its interval is for the sensor in general, and allows for one fire yielding many points.</source>
   <translation>Para estos focos, cada proporción es un conteo. Su intervalo vale para el sensor en general, y tiene en cuenta que un incendio genera muchos focos.</translation>
  </message>
  <message>
   <source>The circles around a fire point, to scale. The square is a 1.1 km pixel centred on it.</source>
   <translation>Los círculos alrededor de un foco de calor, a escala. El cuadrado es un píxel de 1,1 km centrado en él.</translation>
  </message>
  <message>
   <source>A logistic curve of having a point within {radius}, against the logarithm of size.</source>
   <translation>Curva logística de la probabilidad de tener un foco a no más de {radius}, según el logaritmo del tamaño.</translation>
  </message>
  <message>
   <source>The odds are even at {area} ha.</source>
   <translation>La probabilidad llega a la mitad en {area} ha.</translation>
  </message>
  <message>
   <source>Size (ha)</source>
   <translation>Tamaño (ha)</translation>
  </message>
  <message>
   <source>Chance of detection</source>
   <translation>Probabilidad de detección</translation>
  </message>
  <message>
   <source>Distance to burn evidence (km)</source>
   <translation>Distancia a la evidencia de quema (km)</translation>
  </message>
  <message>
   <source>Share of points</source>
   <translation>Proporción de los focos</translation>
  </message>
  <message>
   <source>The solid line is the fire points, and the dashed line random points. The gap between them is what the sensor adds to chance.</source>
   <translation>La línea continua son los focos de calor, y la discontinua, puntos aleatorios. La separación entre ambas es lo que el sensor aporta más allá del azar.</translation>
  </message>
  <message>
   <source>{share} of the points lie on the evidence itself.</source>
   <translation>El {share} de los focos está sobre la propia evidencia.</translation>
  </message>
  <message>
   <source>From the other {count} within {radius}, the nearest evidence lies on average {distance} m to the {direction} (bearing {bearing}°).</source>
   <translation>Desde los otros {count} a no más de {radius}, la evidencia más cercana está en promedio a {distance} m hacia el {direction} (acimut {bearing}°).</translation>
  </message>
  <message>
   <source>That describes where the scars lie around the points. It is not an estimate of a shift in their position.</source>
   <translation>Eso describe dónde están las cicatrices alrededor de los focos. No es una estimación de un desplazamiento de su posición.</translation>
  </message>
  <message>
   <source>over {limit}</source>
   <translation>más de {limit}</translation>
  </message>
  <message>
   <source>Distance and direction</source>
   <translation>Distancia y dirección</translation>
  </message>
  <message>
   <source>Lie within (m)</source>
   <translation>Están a no más de (m)</translation>
  </message>
  <message>
   <source>Where the nearest evidence lies, with each fire point at the centre. The cross is the mean.</source>
   <translation>Dónde está la evidencia más cercana, con cada foco de calor en el centro. La cruz es la media.</translation>
  </message>
  <message>
   <source>north-east</source>
   <translation>noreste</translation>
  </message>
  <message>
   <source>east</source>
   <translation>este</translation>
  </message>
  <message>
   <source>south-east</source>
   <translation>sureste</translation>
  </message>
  <message>
   <source>south</source>
   <translation>sur</translation>
  </message>
  <message>
   <source>south-west</source>
   <translation>suroeste</translation>
  </message>
  <message>
   <source>west</source>
   <translation>oeste</translation>
  </message>
  <message>
   <source>north-west</source>
   <translation>noroeste</translation>
  </message>
  <message>
   <source>A scar is missed if no judged point of its period lies within the radius. A wide radius credits scars with their neighbours' points. Only scars within the ground and the dates that the points span are counted.</source>
   <translation>Una cicatriz se considera omitida si no hay dentro del radio ningún foco evaluado de su período. Un radio amplio atribuye a las cicatrices los focos de sus vecinas. Solo se cuentan las cicatrices dentro del terreno y de las fechas que abarcan los focos.</translation>
  </message>
  <message>
   <source>Scars</source>
   <translation>Cicatrices</translation>
  </message>
  <message>
   <source>Share with no point</source>
   <translation>Proporción sin foco</translation>
  </message>
  <message>
   <source>Total</source>
   <translation>Total</translation>
  </message>
  <message>
   <source>By area</source>
   <translation>Por área</translation>
  </message>
  <message>
   <source>Mosaic {name}:</source>
   <translation>Mosaico {name}:</translation>
  </message>
  <message>
   <source>An interpreter noted for each of {count} fire points the smallest circle that held burn evidence.</source>
   <translation>Un intérprete anotó, para cada uno de {count} focos de calor, el menor círculo que contenía evidencia de quema.</translation>
  </message>
  <message>
   <source>The protocol views each point over the image at a scale of 1:100,000.</source>
   <translation>En el protocolo, cada foco se observa sobre la imagen a escala 1:100.000.</translation>
  </message>
  <message>
   <source>The smallest radius, 1.5 km, holds a 1.1 km AVHRR pixel whether the coordinate is its centre or a corner.</source>
   <translation>El radio menor, 1,5 km, contiene un píxel AVHRR de 1,1 km, ya sea que la coordenada indique su centro o una esquina.</translation>
  </message>
  <message>
   <source>The mosaics are strata, each weighted by its population.</source>
   <translation>Los mosaicos son estratos, cada uno ponderado por su población.</translation>
  </message>
  <message>
   <source>They were drawn from {population} points, and the intervals are corrected for that finite population.</source>
   <translation>Se sortearon entre {population} focos, y los intervalos están corregidos para esa población finita.</translation>
  </message>
  <message>
   <source>The image is of {date}.</source>
   <translation>La imagen es del {date}.</translation>
  </message>
  <message>
   <source>The images date from {first} to {last}.</source>
   <translation>Las imágenes van del {first} al {last}.</translation>
  </message>
  <message>
   <source>The points of the two half-months before each image were eligible.</source>
   <translation>Se consideraron los focos de las dos quincenas previas a cada imagen.</translation>
  </message>
  <message>
   <source>The points of the {days} days before each image were eligible.</source>
   <translation>Se consideraron los focos de los {days} días previos a cada imagen.</translation>
  </message>
  <message>
   <source>Of those {population}, a margin of {margin} at {level} confidence takes {size}, by the binomial formula with p = 0.5 and the finite population correction.</source>
   <translation>De esos {population}, un margen del {margin} con un {level} de confianza requiere {size}, según la fórmula binomial con p = 0,5 y la corrección por población finita.</translation>
  </message>
  <message>
   <source>They were taken at even steps down the list, from a random start with the seed {seed}.</source>
   <translation>Se tomaron de la lista a pasos iguales, con un arranque aleatorio y la semilla {seed}.</translation>
  </message>
  <message>
   <source>Each of {count} fire points was measured on the WGS 84 ellipsoid to the nearest edge of the burn evidence in “{name}”, with zero inside it.</source>
   <translation>Para cada uno de {count} focos de calor se midió, sobre el elipsoide WGS 84, la distancia al borde más cercano de la evidencia de quema de “{name}”, con cero en su interior.</translation>
  </message>
  <message>
   <source>It was read as {products}.</source>
   <translation>Se leyó como {products}.</translation>
  </message>
  <message>
   <source>Points seen from {first} to {last} (UTC) were eligible.</source>
   <translation>Se consideraron los focos detectados del {first} al {last} (UTC).</translation>
  </message>
  <message>
   <source>Points on ground that was not observed were left out.</source>
   <translation>Se excluyeron los focos en terreno no observado.</translation>
  </message>
  <message>
   <source>Pixels above zero were read as burned.</source>
   <translation>Los píxeles mayores que cero se leyeron como quemados.</translation>
  </message>
  <message>
   <source>Pixels at or above {threshold} were read as burned.</source>
   <translation>Los píxeles con {threshold} o más se leyeron como quemados.</translation>
  </message>
  <message>
   <source>Pixels were read as the days of {year} on which they burned.</source>
   <translation>Los píxeles se leyeron como los días de {year} en que se quemaron.</translation>
  </message>
  <message>
   <source>Pixels were read as the months of {year} in which they burned.</source>
   <translation>Los píxeles se leyeron como los meses de {year} en que se quemaron.</translation>
  </message>
  <message>
   <source>Evidence confirmed only the points of the {days} days before its image.</source>
   <translation>La evidencia solo confirmó los focos de los {days} días previos a su imagen.</translation>
  </message>
  <message>
   <source>Evidence confirmed only the points of the two half-months before its image.</source>
   <translation>La evidencia solo confirmó los focos de las dos quincenas previas a su imagen.</translation>
  </message>
  <message>
   <source>Evidence confirmed only the points between its image and the one before.</source>
   <translation>La evidencia solo confirmó los focos entre su imagen y la anterior.</translation>
  </message>
  <message>
   <source>Evidence confirmed only the points within {days} days of its burn date.</source>
   <translation>La evidencia solo confirmó los focos a no más de {days} días de su fecha de quema.</translation>
  </message>
  <message>
   <source>Evidence confirmed only the points within {days} days of its fire, which was taken to last {season} days where it has no end on record.</source>
   <translation>La evidencia solo confirmó los focos a no más de {days} días de su incendio, al que se le supuso una duración de {season} días cuando no tiene fecha de fin registrada.</translation>
  </message>
  <message>
   <source>Evidence confirmed only the points of its own month.</source>
   <translation>La evidencia solo confirmó los focos de su propio mes.</translation>
  </message>
  <message>
   <source>Evidence confirmed only the points of its own year.</source>
   <translation>La evidencia solo confirmó los focos de su propio año.</translation>
  </message>
  <message>
   <source>The same, by fire</source>
   <translation>Lo mismo, por incendio</translation>
  </message>
  <message>
   <source>Verification of fire points</source>
   <translation>Verificación de focos de calor</translation>
  </message>
  <message>
   <source>Of {count} fire points, {share} lie within {radius} of burn evidence.</source>
   <translation>De {count} focos de calor, el {share} está a no más de {radius} de una evidencia de quema.</translation>
  </message>
  <message>
   <source>That is the least it can be, as the evidence does not say where it looked: on the ground that it saw, the share is between {least} and {most}. OBSERVED settles it.</source>
   <translation>Ese es el mínimo posible, porque la evidencia no dice dónde se observó: en el terreno observado, la proporción está entre el {least} y el {most}. OBSERVED lo resuelve.</translation>
  </message>
  <message>
   <source>Within {radius} the share is {share}.</source>
   <translation>A no más de {radius}, la proporción es del {share}.</translation>
  </message>
  <message numerus="yes">
   <source>They make up {count} fires, of which {share} have a point within {radius}.</source>
   <translation>
    <numerusform>Forman {count} incendio, del cual el {share} tiene un foco a no más de {radius}.</numerusform>
    <numerusform>Forman {count} incendios, de los cuales el {share} tiene un foco a no más de {radius}.</numerusform>
   </translation>
  </message>
  <message>
   <source>Points placed at random nearby would score {shares}.</source>
   <translation>Unos puntos ubicados al azar en las cercanías obtendrían {shares}.</translation>
  </message>
  <message>
   <source>{share} within {radius}</source>
   <translation>{share} a no más de {radius}</translation>
  </message>
  <message>
   <source>Rows with impossible coordinates were left out, and their number is {count}. A spreadsheet often causes this, by turning -13.145 into -13145. Download the file again if you can.</source>
   <translation>Se excluyeron las filas con coordenadas imposibles, y su número es {count}. Las hojas de cálculo suelen causar esto, al convertir -13.145 en -13145. Si puede, vuelva a descargar el archivo.</translation>
  </message>
  <message>
   <source>The population size is unknown, so the intervals have no finite-population correction.</source>
   <translation>Se desconoce el tamaño de la población, así que los intervalos no llevan corrección por población finita.</translation>
  </message>
  <message>
   <source>No dates were given, so all points were taken, whenever they were seen.</source>
   <translation>No se indicaron fechas, así que se tomaron todos los focos, sin importar cuándo se detectaron.</translation>
  </message>
  <message>
   <source>This evidence is itself built with the help of fire points, so it is not independent of them, and flatters them: {products}.</source>
   <translation>Esta evidencia se elabora con ayuda de los focos de calor, así que no es independiente de ellos y los hace parecer mejores: {products}.</translation>
  </message>
  <message>
   <source>The raster has no value for unburned ground, so its nodata was read as unburned.</source>
   <translation>El ráster no tiene un valor para el terreno no quemado, así que su valor sin datos se leyó como no quemado.</translation>
  </message>
  <message>
   <source>These points are not shown to beat chance at these radii: {radii}.</source>
   <translation>No se demuestra que estos focos superen al azar en estos radios: {radii}.</translation>
  </message>
  <message>
   <source>The observed ground is too small to give a chance rate.</source>
   <translation>El terreno observado es demasiado pequeño para dar una tasa por azar.</translation>
  </message>
  <message>
   <source>The points of one fire were treated as a cluster. The {level} intervals are Jeffreys limits (Brown et al. 2001) for an effective number of points. That is MapProof's own blend of the design effect that the likeness within fires implies and a jackknife's.</source>
   <translation>Los focos de un mismo incendio se trataron como un conglomerado. Los intervalos del {level} son límites de Jeffreys (Brown et al. 2001) para un número efectivo de focos. Este sale de una combinación propia de MapProof entre el efecto de diseño que implica la semejanza dentro de los incendios y el de un jackknife.</translation>
  </message>
  <message>
   <source>The frequencies within {radii} have {level} Jeffreys intervals (Brown et al. 2001).</source>
   <translation>Las frecuencias a no más de {radii} tienen intervalos de Jeffreys del {level} (Brown et al. 2001).</translation>
  </message>
  <message>
   <source>The chance rate is that of {count} copies of the points, each moved by one to two times the largest radius and judged on its own day. A copy goes along a random line, more often to the side with more points, so that it stays in its district.</source>
   <translation>La tasa por azar es la de {count} copias de los focos, cada una desplazada entre una y dos veces el radio mayor y evaluada en su propio día. Cada copia se mueve por una línea aleatoria, más a menudo hacia el lado con más focos, para que se mantenga en su zona.</translation>
  </message>
  <message>
   <source>Points drawn: {size} of {population}.</source>
   <translation>Focos sorteados: {size} de {population}.</translation>
  </message>
  <message>
   <source>{first} · {second}</source>
   <translation>{first} · {second}</translation>
  </message>
  <message>
   <source>Count</source>
   <translation>Conteo</translation>
  </message>
  <message>
   <source>Agreement between interpreters</source>
   <translation>Concordancia entre intérpretes</translation>
  </message>
  <message>
   <source>Points that got a label: {labelled}. Points left empty as disputed: {disputed}.</source>
   <translation>Puntos que recibieron etiqueta: {labelled}. Puntos que quedaron vacíos por estar en disputa: {disputed}.</translation>
  </message>
  <message>
   <source>No point was labelled twice, so agreement cannot be measured.</source>
   <translation>Ningún punto se etiquetó dos veces, así que no se puede medir la concordancia.</translation>
  </message>
  <message numerus="yes">
   <source>On the {count} points labelled more than once, agreement is {share}, and kappa is {kappa}.</source>
   <translation>
    <numerusform>En {count} punto etiquetado más de una vez, la concordancia es del {share}, y el índice kappa es {kappa}.</numerusform>
    <numerusform>En los {count} puntos etiquetados más de una vez, la concordancia es del {share}, y el índice kappa es {kappa}.</numerusform>
   </translation>
  </message>
  <message>
   <source>Settle the disputed points in the labelling dock. They are the hard ones, so leaving them out flatters the map.</source>
   <translation>Resuelva los puntos en disputa en el panel de etiquetado. Son los difíciles, así que excluirlos hace que el mapa parezca mejor.</translation>
  </message>
  <message>
   <source>Some of the sample's own labels were outvoted or disputed, and their number is {count}.</source>
   <translation>Algunas etiquetas de la propia muestra perdieron la votación o quedaron en disputa, y su número es {count}.</translation>
  </message>
  <message>
   <source>Labels whose id is not in the sample were left out. Their number is {count}.</source>
   <translation>Se excluyeron las etiquetas cuyo id no está en la muestra. Su número es {count}.</translation>
  </message>
  <message>
   <source>Labels were joined to the sample by id. Each point took its commonest label, and ties were left for a joint decision.</source>
   <translation>Las etiquetas se unieron a la muestra por su id. Cada punto recibió su etiqueta más frecuente, y los empates se dejaron para una decisión conjunta.</translation>
  </message>
  <message>
   <source>A share of cover took the mean of its answers.</source>
   <translation>Una fracción de cobertura recibió la media de sus respuestas.</translation>
  </message>
  <message>
   <source>Agreement between the two interpreters was measured by Cohen's (1960) kappa, with no design weights.</source>
   <translation>La concordancia entre los dos intérpretes se midió con el índice kappa de Cohen (1960), sin los pesos del diseño.</translation>
  </message>
  <message>
   <source>Agreement was measured over all pairs of interpreters by Fleiss's (1971) kappa, with no design weights.</source>
   <translation>La concordancia se midió sobre todos los pares de intérpretes con el índice kappa de Fleiss (1971), sin los pesos del diseño.</translation>
  </message>
  <message>
   <source>Agreement with the others</source>
   <translation>Concordancia con los demás</translation>
  </message>
  <message>
   <source>Where one interpreter gave the class, this is how often another gave it too.</source>
   <translation>Cuando un intérprete dio la clase, esta es la frecuencia con que otro también la dio.</translation>
  </message>
  <message>
   <source>Agreement by class</source>
   <translation>Concordancia por clase</translation>
  </message>
  <message>
   <source>Agreement by question</source>
   <translation>Concordancia por pregunta</translation>
  </message>
  <message>
   <source>Pairs of labels given to the same point. With more than two interpreters, each pair counts both ways.</source>
   <translation>Pares de etiquetas dadas a un mismo punto. Con más de dos intérpretes, cada par cuenta en ambos sentidos.</translation>
  </message>
  <message>
   <source>One interpreter (rows)</source>
   <translation>Un intérprete (filas)</translation>
  </message>
  <message>
   <source>The other (columns)</source>
   <translation>El otro (columnas)</translation>
  </message>
  <message>
   <source>green as built in</source>
   <translation>verde de la red integrada</translation>
  </message>
  <message>
   <source>green learned anew</source>
   <translation>verde aprendido de nuevo</translation>
  </message>
  <message>
   <source>MapProof's built-in network finds green plants by the colour and texture around each pixel. It learned from the wheat photos of Zenkl et al. (2022).</source>
   <translation>La red integrada de MapProof detecta las plantas verdes por el color y la textura alrededor de cada píxel. Aprendió con las fotos de trigo de Zenkl et al. (2022).</translation>
  </message>
  <message>
   <source>Photos unlike those that were marked are left to the built-in network.</source>
   <translation>Las fotos distintas de las que se marcaron quedan a cargo de la red integrada.</translation>
  </message>
  <message>
   <source>Before you quote this</source>
   <translation>Antes de citar esto</translation>
  </message>
  <message>
   <source>Date</source>
   <translation>Fecha</translation>
  </message>
  <message>
   <source>Software</source>
   <translation>Programa</translation>
  </message>
  <message>
   <source>The calculations were made with the MapProof plugin for QGIS.</source>
   <translation>Los cálculos se hicieron con el complemento MapProof para QGIS.</translation>
  </message>
  <message>
   <source>Methods</source>
   <translation>Métodos</translation>
  </message>
  <message>
   <source>Table {number}</source>
   <translation>Tabla {number}</translation>
  </message>
  <message>
   <source>Figure {number}</source>
   <translation>Figura {number}</translation>
  </message>
  <message>
   <source>Standard error</source>
   <translation>Error estándar</translation>
  </message>
  <message>
   <source>Background taken in (1 − specificity)</source>
   <translation>Fondo incluido (1 − especificidad)</translation>
  </message>
  <message>
   <source>Occurrences taken in (sensitivity)</source>
   <translation>Ocurrencias incluidas (sensibilidad)</translation>
  </message>
  <message>
   <source>The dashed line is chance, and the dot is the best threshold.</source>
   <translation>La línea discontinua es el azar, y el punto es el mejor umbral.</translation>
  </message>
  <message>
   <source>The curve</source>
   <translation>La curva</translation>
  </message>
  <message>
   <source>The area under the curve is {auc} ({level} interval: {interval}), where 0.5 is chance and 1 is perfect.</source>
   <translation>El área bajo la curva es {auc} (intervalo de confianza del {level}: {interval}), donde 0,5 es el azar y 1 es perfecto.</translation>
  </message>
  <message>
   <source>The best threshold is {threshold}. Scores at or above it take in {hits} of the occurrences and {alarms} of the background.</source>
   <translation>El mejor umbral es {threshold}. Los puntajes iguales o mayores incluyen el {hits} de las ocurrencias y el {alarms} del fondo.</translation>
  </message>
  <message>
   <source>The scores do worse than chance. Check whether low scores mean more likely.</source>
   <translation>Los puntajes dan peor resultado que el azar. Revise si un puntaje bajo significa más probable.</translation>
  </message>
  <message>
   <source>The scores at {count} occurrence points were compared with those of the whole map, weighted by area.</source>
   <translation>Los puntajes de {count} puntos de ocurrencia se compararon con los de todo el mapa, ponderados por área.</translation>
  </message>
  <message>
   <source>The scores at {count} occurrence points were compared with those at {absences} absence points.</source>
   <translation>Los puntajes de {count} puntos de ocurrencia se compararon con los de {absences} puntos de ausencia.</translation>
  </message>
  <message>
   <source>The AUC is the chance that an occurrence outranks the background, with ties counted as a half. Its standard error follows DeLong et al. (1988), and treats the points as independent.</source>
   <translation>El AUC es la probabilidad de que una ocurrencia supere al fondo, contando los empates como la mitad. Su error estándar sigue a DeLong et al. (1988) y trata los puntos como independientes.</translation>
  </message>
  <message>
   <source>The threshold maximises sensitivity plus specificity, and will do a little worse on new points.</source>
   <translation>El umbral maximiza la suma de sensibilidad y especificidad, y dará un resultado algo peor con puntos nuevos.</translation>
  </message>
  <message>
   <source>Below</source>
   <translation>Por debajo</translation>
  </message>
  <message>
   <source>Standard error of the area of “{name}”, as a share of it</source>
   <translation>Error estándar del área de “{name}”, como proporción de ella</translation>
  </message>
  <message>
   <source>Its interval, as the report will quote it</source>
   <translation>Su intervalo, tal como lo dará el informe</translation>
  </message>
  <message>
   <source>Points, and under them the standard error to expect in that class's user's accuracy.</source>
   <translation>Los puntos y, debajo, el error estándar esperado en la exactitud del usuario de esa clase.</translation>
  </message>
  <message>
   <source>The allocation table holds the first of these, in bold.</source>
   <translation>La tabla de asignación contiene la primera de estas, en negrita.</translation>
  </message>
  <message>
   <source>So far</source>
   <translation>Hasta ahora</translation>
  </message>
  <message>
   <source>To add</source>
   <translation>Por agregar</translation>
  </message>
  <message>
   <source>Expected to be “{name}”</source>
   <translation>Se espera que sea “{name}”</translation>
  </message>
  <message>
   <source>Stratum</source>
   <translation>Estrato</translation>
  </message>
  <message>
   <source>Give the allocation table to “Stratified random points”, with the same map and other inputs.</source>
   <translation>Use la tabla de asignación en “Puntos aleatorios estratificados”, con el mismo mapa y las mismas entradas.</translation>
  </message>
  <message>
   <source>It takes {size} points to know the area of “{name}” to within {margin} of itself, at {level} confidence. Expect the report to quote {interval}.</source>
   <translation>Se necesitan {size} puntos para conocer el área de “{name}” con un margen del {margin} de esa área y un {level} de confianza. Se espera que el informe dé {interval}.</translation>
  </message>
  <message>
   <source>With the classes as strata, it would take {size}.</source>
   <translation>Con las clases como estratos, se necesitarían {size}.</translation>
  </message>
  <message>
   <source>The formula asks for {size} points ({exact} before rounding), for a margin of {margin} at {level} confidence.</source>
   <translation>La fórmula pide {size} puntos ({exact} antes de redondear), para un margen del {margin} con un {level} de confianza.</translation>
  </message>
  <message>
   <source>Giving each class at least {least} takes {total}, and the allocation table has that many.</source>
   <translation>Dar a cada clase al menos {least} requiere {total}, y esos son los que tiene la tabla de asignación.</translation>
  </message>
  <message>
   <source>Expect the report to quote {interval} around the overall accuracy.</source>
   <translation>Se espera que el informe dé {interval} en torno a la exactitud global.</translation>
  </message>
  <message numerus="yes">
   <source>Add {count} points to the {held} so far, for a margin of {margin}.</source>
   <translation>
    <numerusform>Agregue {count} punto a los {held} actuales, para un margen del {margin}.</numerusform>
    <numerusform>Agregue {count} puntos a los {held} actuales, para un margen del {margin}.</numerusform>
   </translation>
  </message>
  <message>
   <source>The {held} points so far are enough for a margin of {margin}.</source>
   <translation>Los {held} puntos actuales bastan para un margen del {margin}.</translation>
  </message>
  <message>
   <source>Expect the report to quote {interval} around the area of “{name}”.</source>
   <translation>Se espera que el informe dé {interval} en torno al área de “{name}”.</translation>
  </message>
  <message>
   <source>Label every point of this plan. Stopping as soon as the interval looks narrow biases the result.</source>
   <translation>Etiquete todos los puntos de este plan. Detenerse en cuanto el intervalo parece estrecho sesga el resultado.</translation>
  </message>
  <message>
   <source>The points that rare classes get are missing from the large ones, so expect a margin of {margin}. Add points, or lower the minimum, to narrow it.</source>
   <translation>Los puntos que reciben las clases raras les faltan a las grandes, así que se espera un margen del {margin}. Para reducirlo, agregue puntos o baje el mínimo.</translation>
  </message>
  <message>
   <source>The sample of {held} points was planned anew when {labelled} had labels. Its size is the smallest for which the {level} interval, worked out at the counts that those labels predict, reaches no more than {margin} to either side.</source>
   <translation>La muestra de {held} puntos se volvió a planificar cuando {labelled} tenían etiqueta. Su tamaño es el menor con el que el intervalo del {level}, calculado con los conteos que predicen esas etiquetas, no se extiende más del {margin} hacia cada lado.</translation>
  </message>
  <message>
   <source>The sample size is the smallest for which the {level} interval of the area of “{name}”, worked out at the expected counts, reaches no more than {margin} of that area to either side. Its user's accuracy was taken as {users} and its producer's accuracy as {producers}, with most errors in the doubtful strata.</source>
   <translation>El tamaño de la muestra es el menor con el que el intervalo del {level} del área de “{name}”, calculado con los conteos esperados, no se extiende más del {margin} de esa área hacia cada lado. Se supuso una exactitud del usuario del {users} y una exactitud del productor del {producers}, con la mayoría de los errores en los estratos dudosos.</translation>
  </message>
  <message>
   <source>The sample size follows the binomial formula n = z² p (1 − p) / E², with an expected accuracy p of {share}, a margin E of {margin} and {level} confidence.</source>
   <translation>El tamaño de la muestra sigue la fórmula binomial n = z² p (1 − p) / E², con una exactitud esperada p del {share}, un margen E del {margin} y un {level} de confianza.</translation>
  </message>
  <message>
   <source>The sample size follows the multinomial formula of Tortora (1978), so that the shares of all {count} classes lie within {margin} together at {level} confidence, for a class share of {share}.</source>
   <translation>El tamaño de la muestra sigue la fórmula multinomial de Tortora (1978), para que las proporciones de las {count} clases queden a la vez dentro de un margen del {margin} con un {level} de confianza, para una proporción de clase del {share}.</translation>
  </message>
  <message>
   <source>The sample size follows equation 13 of Olofsson et al. (2014), from the mapped shares and expected user's accuracies of the classes, for a standard error of {error} in overall accuracy.</source>
   <translation>El tamaño de la muestra sigue la ecuación 13 de Olofsson et al. (2014), a partir de las proporciones mapeadas y las exactitudes del usuario esperadas de las clases, para un error estándar de {error} en la exactitud global.</translation>
  </message>
  <message>
   <source>The sample size is the smallest for which the {level} interval of the area of “{name}”, worked out at the expected counts, reaches no more than {margin} of that area to either side. The class covers {share} of the map. Its user's accuracy was taken as {users} and its producer's accuracy as {producers}, with omissions spread evenly over the other classes. Equation 13 of Olofsson et al. (2014), for the conventional margin, gives {conventional} points.</source>
   <translation>El tamaño de la muestra es el menor con el que el intervalo del {level} del área de “{name}”, calculado con los conteos esperados, no se extiende más del {margin} de esa área hacia cada lado. La clase cubre el {share} del mapa. Se supuso una exactitud del usuario del {users} y una exactitud del productor del {producers}, con las omisiones repartidas de manera uniforme entre las demás clases. La ecuación 13 de Olofsson et al. (2014), para el margen convencional, da {conventional} puntos.</translation>
  </message>
  <message>
   <source>It was corrected for a finite population of {population}.</source>
   <translation>Se corrigió para una población finita de {population}.</translation>
  </message>
  <message>
   <source>This gives {size} points.</source>
   <translation>Esto da {size} puntos.</translation>
  </message>
  <message>
   <source>Those shares and accuracies were: {classes}.</source>
   <translation>Esas proporciones y exactitudes fueron: {classes}.</translation>
  </message>
  <message>
   <source>In all, {total} points were shared among the classes by the rule “{rule}”, with at least {least} for each that has so many pixels: {points}.</source>
   <translation>En total, se repartieron {total} puntos entre las clases con la regla “{rule}”, con al menos {least} para cada una que tenga esa cantidad de píxeles: {points}.</translation>
  </message>
  <message>
   <source>That minimum is the one that Congalton (1991) recommends.</source>
   <translation>Ese mínimo es el que recomienda Congalton (1991).</translation>
  </message>
  <message>
   <source>Training of the soil-cover classifier</source>
   <translation>Entrenamiento del clasificador de cobertura del suelo</translation>
  </message>
  <message>
   <source>The model measures green plants.</source>
   <translation>El modelo mide las plantas verdes.</translation>
  </message>
  <message>
   <source>The model measures green plants and straw apart.</source>
   <translation>El modelo mide las plantas verdes y el rastrojo por separado.</translation>
  </message>
  <message>
   <source>The model measures green plants and straw together.</source>
   <translation>El modelo mide las plantas verdes y el rastrojo juntos.</translation>
  </message>
  <message>
   <source>It gets {share} of {count} blocks right, on photos that it was not trained on.</source>
   <translation>Acierta en el {share} de {count} bloques, en fotos con las que no se entrenó.</translation>
  </message>
  <message>
   <source>It gets {share} of {count} held-out blocks right, on ground and in light that it was trained on.</source>
   <translation>Acierta en el {share} de {count} bloques reservados, con el mismo terreno y la misma luz del entrenamiento.</translation>
  </message>
  <message>
   <source>The spots did not improve on the built-in network, so it was kept.</source>
   <translation>Los sitios marcados no mejoraron la red integrada, así que esta se conservó.</translation>
  </message>
  <message>
   <source>It gives figures only for photos like those that were marked. Mark more to widen that.</source>
   <translation>Solo da cifras para fotos parecidas a las que se marcaron. Marque más para ampliar su alcance.</translation>
  </message>
  <message>
   <source>Architecture</source>
   <translation>Arquitectura</translation>
  </message>
  <message>
   <source>Blocks right on other photos</source>
   <translation>Bloques correctos en otras fotos</translation>
  </message>
  <message>
   <source>Blocks right on the same photo</source>
   <translation>Bloques correctos en la misma foto</translation>
  </message>
  <message>
   <source>Training blocks</source>
   <translation>Bloques de entrenamiento</translation>
  </message>
  <message>
   <source>These classes may be green plants or straw, so only the sum is measured: {classes}. To get them apart, name the green ones in GREEN_CLASSES.</source>
   <translation>Estas clases pueden ser plantas verdes o rastrojo, así que solo se mide la suma: {classes}. Para separarlas, indique las verdes en GREEN_CLASSES.</translation>
  </message>
  <message>
   <source>Candidates</source>
   <translation>Candidatas</translation>
  </message>
  <message>
   <source>Blocks</source>
   <translation>Bloques</translation>
  </message>
  <message>
   <source>Errors are mean squared errors. The network kept is in bold.</source>
   <translation>Los errores son errores cuadráticos medios. La red elegida está en negrita.</translation>
  </message>
  <message>
   <source>Green is learned anew only if that validates clearly better.</source>
   <translation>El verde solo se aprende de nuevo si así la validación es claramente mejor.</translation>
  </message>
  <message>
   <source>Accuracy by photo</source>
   <translation>Exactitud por foto</translation>
  </message>
  <message>
   <source>Bare soil</source>
   <translation>Suelo desnudo</translation>
  </message>
  <message>
   <source>Counts as</source>
   <translation>Cuenta como</translation>
  </message>
  <message>
   <source>Following Varella et al. (2002), a network with tanh hidden layers and logistic outputs was trained on {count} blocks of 5 × 5 colour ratios.</source>
   <translation>Según Varella et al. (2002), se entrenó una red con capas ocultas tanh y salidas logísticas con {count} bloques de 5 × 5 cocientes de color.</translation>
  </message>
  <message>
   <source>A second network was trained on its inputs and its output at {count} blocks of 5 × 5 pixels, under varied exposure.</source>
   <translation>Se entrenó una segunda red con las entradas y la salida de la primera en {count} bloques de 5 × 5 píxeles, con exposiciones variadas.</translation>
  </message>
  <message>
   <source>Candidates were compared by their error on separate validation blocks.</source>
   <translation>Las candidatas se compararon por su error en bloques de validación aparte.</translation>
  </message>
  <message>
   <source>Candidates were compared by cross-validation, with whole photos held out.</source>
   <translation>Las candidatas se compararon por validación cruzada, reservando fotos enteras.</translation>
  </message>
  <message>
   <source>Candidates were compared by their error in four-fold cross-validation.</source>
   <translation>Las candidatas se compararon por su error en una validación cruzada de cuatro particiones.</translation>
  </message>
  <message>
   <source>Batch gradient descent on squared error ran for {epochs} epochs, and the best of {starts} random starts was kept.</source>
   <translation>Se aplicó descenso de gradiente por lotes sobre el error cuadrático durante {epochs} épocas, y se conservó el mejor de {starts} inicios aleatorios.</translation>
  </message>
  <message>
   <source>The random seed was {seed}.</source>
   <translation>La semilla aleatoria fue {seed}.</translation>
  </message>
  <message>
   <source>Strata</source>
   <translation>Estratos</translation>
  </message>
  <message>
   <source>Code</source>
   <translation>Código</translation>
  </message>
  <message>
   <source>Transitions between two maps</source>
   <translation>Transiciones entre dos mapas</translation>
  </message>
  <message>
   <source>Classes by zone</source>
   <translation>Clases por zona</translation>
  </message>
  <message numerus="yes">
   <source>Together the two maps make {count} strata.</source>
   <translation>
    <numerusform>Juntos, los dos mapas forman {count} estrato.</numerusform>
    <numerusform>Juntos, los dos mapas forman {count} estratos.</numerusform>
   </translation>
  </message>
  <message>
   <source>They differ on {share} of the area.</source>
   <translation>Difieren en el {share} del área.</translation>
  </message>
  <message>
   <source>The largest change is from “{old}” to “{new}”, on {share} of the area.</source>
   <translation>El mayor cambio es de “{old}” a “{new}”, en el {share} del área.</translation>
  </message>
  <message>
   <source>Pixels with a class in only one map are nodata in the result. Their number is {count}.</source>
   <translation>Los píxeles con clase en un solo mapa quedan sin datos en el resultado. Su número es {count}.</translation>
  </message>
  <message>
   <source>The two maps were laid over each other pixel by pixel, and each pair of classes became a stratum.</source>
   <translation>Los dos mapas se superpusieron píxel a píxel, y cada par de clases pasó a ser un estrato.</translation>
  </message>
  <message>
   <source>These are mapped areas, which hold the errors of both maps. A labelled sample of these strata corrects them.</source>
   <translation>Son áreas mapeadas, que incluyen los errores de ambos mapas. Una muestra etiquetada de estos estratos las corrige.</translation>
  </message>
  <message>
   <source>First map (rows)</source>
   <translation>Primer mapa (filas)</translation>
  </message>
  <message>
   <source>Second map (columns)</source>
   <translation>Segundo mapa (columnas)</translation>
  </message>
  <message>
   <source>Observed agreement is the diagonal's share of the matrix.</source>
   <translation>La concordancia observada es la proporción de la matriz que está en la diagonal.</translation>
  </message>
  <message>
   <source>Chance agreement multiplies each row's total by its column's.</source>
   <translation>La concordancia por azar multiplica el total de cada fila por el de su columna.</translation>
  </message>
  <message>
   <source>Kappa is how much of the way from chance to perfect agreement the map has come.</source>
   <translation>El índice kappa es cuánto ha avanzado el mapa en el camino del azar a la concordancia perfecta.</translation>
  </message>
  <message>
   <source>The area of “{name}” in hectares is the whole area times the shares that this class has in each row.</source>
   <translation>El área de “{name}” en hectáreas es el área total multiplicada por las proporciones que esta clase tiene en cada fila.</translation>
  </message>
  <message>
   <source>The matrix has too many classes to show. It is in the JSON file.</source>
   <translation>La matriz tiene demasiadas clases para mostrarla. Está en el archivo JSON.</translation>
  </message>
  <message>
   <source>Map (rows)</source>
   <translation>Mapa (filas)</translation>
  </message>
  <message>
   <source>Reference (columns)</source>
   <translation>Referencia (columnas)</translation>
  </message>
  <message>
   <source>{figure}, by count</source>
   <translation>{figure}, por conteo</translation>
  </message>
  <message>
   <source>Nothing was left out.</source>
   <translation>No se excluyó nada.</translation>
  </message>
  <message>
   <source>Size</source>
   <translation>Tamaño</translation>
  </message>
  <message>
   <source>Area (ha), on a logarithmic scale</source>
   <translation>Área (ha), en escala logarítmica</translation>
  </message>
  <message>
   <source>Under each figure is its {level} interval.</source>
   <translation>Debajo de cada cifra está su intervalo de confianza del {level}.</translation>
  </message>
  <message>
   <source>{level} interval</source>
   <translation>Intervalo del {level}</translation>
  </message>
  <message>
   <source>{estimate} ({level} interval: {low} to {high})</source>
   <translation>{estimate} (intervalo de confianza del {level}: {low} a {high})</translation>
  </message>
  <message>
   <source>p &lt; {limit}</source>
   <translation>p &lt; {limit}</translation>
  </message>
  <message>
   <source>p = {value}</source>
   <translation>p = {value}</translation>
  </message>
  <message>
   <source>slight</source>
   <translation>leve</translation>
  </message>
  <message>
   <source>fair</source>
   <translation>aceptable</translation>
  </message>
  <message>
   <source>moderate</source>
   <translation>moderado</translation>
  </message>
  <message>
   <source>substantial</source>
   <translation>considerable</translation>
  </message>
  <message>
   <source>almost perfect</source>
   <translation>casi perfecto</translation>
  </message>
  <message>
   <source>poor</source>
   <translation>pobre</translation>
  </message>
  <message>
   <source>No position</source>
   <translation>Sin posición</translation>
  </message>
  <message>
   <source>Off the map</source>
   <translation>Fuera del mapa</translation>
  </message>
  <message>
   <source>On nodata</source>
   <translation>En un píxel sin datos</translation>
  </message>
  <message>
   <source>Outside the area of interest</source>
   <translation>Fuera del área de interés</translation>
  </message>
  <message>
   <source>No map class</source>
   <translation>Sin clase en el mapa</translation>
  </message>
  <message>
   <source>Disputed between interpreters</source>
   <translation>En disputa entre intérpretes</translation>
  </message>
  <message>
   <source>Not covered by the reference</source>
   <translation>Sin cubrir por la referencia</translation>
  </message>
  <message>
   <source>In reference polygons of different classes</source>
   <translation>En polígonos de referencia de clases distintas</translation>
  </message>
  <message>
   <source>Moved from where it was drawn</source>
   <translation>Movido de donde se sorteó</translation>
  </message>
  <message>
   <source>Deleted from the sample</source>
   <translation>Eliminado de la muestra</translation>
  </message>
  <message>
   <source>No stratum</source>
   <translation>Sin estrato</translation>
  </message>
  <message>
   <source>No cluster</source>
   <translation>Sin conglomerado</translation>
  </message>
  <message>
   <source>Impossible coordinates</source>
   <translation>Coordenadas imposibles</translation>
  </message>
  <message>
   <source>An active volcano, by FIRMS</source>
   <translation>Un volcán activo, según FIRMS</translation>
  </message>
  <message>
   <source>A static source of heat, by FIRMS</source>
   <translation>Una fuente fija de calor, según FIRMS</translation>
  </message>
  <message>
   <source>Offshore, by FIRMS</source>
   <translation>En el mar, según FIRMS</translation>
  </message>
  <message>
   <source>Left out of the verification</source>
   <translation>Excluido de la verificación</translation>
  </message>
  <message>
   <source>No readable date</source>
   <translation>Sin fecha legible</translation>
  </message>
  <message>
   <source>Outside the date window</source>
   <translation>Fuera de la ventana de fechas</translation>
  </message>
  <message>
   <source>On ground that was not observed</source>
   <translation>En terreno no observado</translation>
  </message>
  <message>
   <source>Not observable</source>
   <translation>No observable</translation>
  </message>
  <message>
   <source>Id not in the sample</source>
   <translation>Id ausente de la muestra</translation>
  </message>
  <message>
   <source>The same label, given again</source>
   <translation>La misma etiqueta, repetida</translation>
  </message>
  <message>
   <source>No image of those dates covers them</source>
   <translation>Ninguna imagen de esas fechas los cubre</translation>
  </message>
  <message>
   <source>Under cloud on every date</source>
   <translation>Bajo nubes en todas las fechas</translation>
  </message>
  <message>
   <source>Their scenes could not be read</source>
   <translation>Sus escenas no se pudieron leer</translation>
  </message>
  <message>
   <source>Holds no whole block of the photo</source>
   <translation>No contiene ningún bloque entero de la foto</translation>
  </message>
  <message>
   <source>Proportional to area</source>
   <translation>Proporcional al área</translation>
  </message>
  <message>
   <source>Equal</source>
   <translation>Igual</translation>
  </message>
  <message>
   <source>A minimum for each class, the rest by area</source>
   <translation>Un mínimo por clase, el resto según el área</translation>
  </message>
  <message>
   <source>For the narrowest interval</source>
   <translation>Para el intervalo más estrecho</translation>
  </message>
  <message>
   <source>From a table</source>
   <translation>Según una tabla</translation>
  </message>
  <message>
   <source>Neyman, with a minimum for each class</source>
   <translation>Neyman, con un mínimo por clase</translation>
  </message>
  <message>
   <source>Areas were measured in the map's projection, which keeps them within 0.5% of the true ones.</source>
   <translation>Las áreas se midieron en la proyección del mapa, que las mantiene a no más de un 0,5 % de las reales.</translation>
  </message>
  <message>
   <source>Areas were measured on the WGS 84 ellipsoid, since the map's CRS does not keep them.</source>
   <translation>Las áreas se midieron sobre el elipsoide WGS 84, porque el SRC del mapa no las conserva.</translation>
  </message>
  <message>
   <source>The areas of the strata were given by the user.</source>
   <translation>Las áreas de los estratos las indicó el usuario.</translation>
  </message>
  <message>
   <source>Each stratum's area is its pixels times the mean area of those that were drawn.</source>
   <translation>El área de cada estrato es su número de píxeles por el área media de los sorteados.</translation>
  </message>
  <message>
   <source>Sizes are in pixels, whose area is unknown.</source>
   <translation>Los tamaños están en píxeles, cuya área se desconoce.</translation>
  </message>
  <message>
   <source>The unit of the strata's sizes is unknown, so areas are given as shares.</source>
   <translation>Se desconoce la unidad de los tamaños de los estratos, así que las áreas se dan como proporciones.</translation>
  </message>
  <message>
   <source>The second layer lay on another grid, and was brought to the map's pixels by nearest neighbour.</source>
   <translation>La segunda capa estaba en otra cuadrícula y se ajustó a los píxeles del mapa por vecino más próximo.</translation>
  </message>
  <message>
   <source>The {level} intervals are MapProof's own combination of published parts. A share within one stratum has Jeffreys limits (Brown et al. 2001). Other figures have gamma limits that allow for their skewness and for half an unobserved point of the largest weight, after Fay and Feuer (1997), and are inverted for ratios as by Fieller (1954).</source>
   <translation>Los intervalos de confianza del {level} son una combinación propia de MapProof de métodos publicados. Una proporción dentro de un estrato tiene límites de Jeffreys (Brown et al. 2001). Las demás cifras tienen límites gamma que consideran su asimetría y medio punto no observado del mayor peso, según Fay y Feuer (1997), y que se invierten para las razones como en Fieller (1954).</translation>
  </message>
  <message>
   <source>For clusters, all limits are of the second kind, widened by a jackknife design effect and Student's t. With few clusters, that effect leans on an assumed correlation within them.</source>
   <translation>Con conglomerados, todos los límites son del segundo tipo, ampliados con un efecto de diseño por jackknife y la t de Student. Con pocos conglomerados, ese efecto se apoya en una correlación supuesta dentro de ellos.</translation>
  </message>
  <message>
   <source>The map classes were split into strata by distance to the edge of “{name}”, in pixels (px).</source>
   <translation>Las clases del mapa se dividieron en estratos según la distancia al borde de “{name}”, en píxeles (px).</translation>
  </message>
  <message>
   <source>The map classes were split into strata by the probability (p) of “{name}”.</source>
   <translation>Las clases del mapa se dividieron en estratos según la probabilidad (p) de “{name}”.</translation>
  </message>
  <message numerus="yes">
   <source>The sample is stratified random, with {points} points in {count} strata.</source>
   <translation>
    <numerusform>El muestreo es aleatorio estratificado, con {points} puntos en {count} estrato.</numerusform>
    <numerusform>El muestreo es aleatorio estratificado, con {points} puntos en {count} estratos.</numerusform>
   </translation>
  </message>
  <message>
   <source>The {count} points were weighted by the areas of the {strata} map classes, which is valid for simple random, systematic and class-stratified samples alike.</source>
   <translation>Los {count} puntos se ponderaron por las áreas de las {strata} clases del mapa, lo cual es válido para muestras aleatorias simples, sistemáticas y estratificadas por clase.</translation>
  </message>
  <message>
   <source>The {count} points were drawn at random, all with the same chance.</source>
   <translation>Los {count} puntos se sortearon al azar, todos con la misma probabilidad.</translation>
  </message>
  <message>
   <source>The {count} points lie on a grid with a random start. Its variance is estimated as for a random sample, which usually errs on the safe side.</source>
   <translation>Los {count} puntos están en una cuadrícula con arranque aleatorio. Su varianza se estima como la de una muestra aleatoria, lo cual suele ser conservador.</translation>
  </message>
  <message>
   <source>The {count} points were drawn at random within groups.</source>
   <translation>Los {count} puntos se sortearon al azar dentro de grupos.</translation>
  </message>
  <message>
   <source>All {count} points were given the same weight.</source>
   <translation>Los {count} puntos recibieron el mismo peso.</translation>
  </message>
  <message>
   <source>All {count} pixels that have a class in both layers were compared, so there is no sampling error.</source>
   <translation>Se compararon los {count} píxeles que tienen clase en ambas capas, así que no hay error de muestreo.</translation>
  </message>
  <message>
   <source>The strata are the map classes.</source>
   <translation>Los estratos son las clases del mapa.</translation>
  </message>
  <message>
   <source>The strata differ from the map classes.</source>
   <translation>Los estratos son distintos de las clases del mapa.</translation>
  </message>
  <message>
   <source>The points were shared out for the area of “{name}”, and spread in space within each stratum. Variances are those of a random draw, which errs on the safe side.</source>
   <translation>Los puntos se repartieron para estimar el área de “{name}”, y se dispersaron en el espacio dentro de cada estrato. Las varianzas son las de un sorteo al azar, lo cual es conservador.</translation>
  </message>
  <message>
   <source>The points fall in {count} clusters, and variances were estimated between clusters.</source>
   <translation>Los puntos caen en {count} conglomerados, y las varianzas se estimaron entre conglomerados.</translation>
  </message>
  <message>
   <source>Points were kept at least {distance} m apart.</source>
   <translation>Los puntos se mantuvieron separados al menos {distance} m.</translation>
  </message>
  <message>
   <source>Each pixel was weighted by its true area.</source>
   <translation>Cada píxel se ponderó por su área real.</translation>
  </message>
  <message>
   <source>Later points were drawn with: {seeds}.</source>
   <translation>Los puntos posteriores se sortearon con: {seeds}.</translation>
  </message>
  <message>
   <source>In no region</source>
   <translation>En ninguna región</translation>
  </message>
  <message>
   <source>The region measures {area} ha.</source>
   <translation>La región mide {area} ha.</translation>
  </message>
  <message>
   <source>{estimate} ha ({level} interval: {low} to {high})</source>
   <translation>{estimate} ha (intervalo de confianza del {level}: {low} a {high})</translation>
  </message>
  <message>
   <source>Drawn from</source>
   <translation>Sorteada de</translation>
  </message>
  <message>
   <source>Summary</source>
   <translation>Resumen</translation>
  </message>
  <message>
   <source>Numbers are not rounded. Percentages are fractions here, so 0.5 is 50%.</source>
   <translation>Los números no están redondeados. Aquí los porcentajes son fracciones, de modo que 0,5 es 50 %.</translation>
  </message>
  <message>
   <source>Item</source>
   <translation>Concepto</translation>
  </message>
  <message>
   <source>Value</source>
   <translation>Valor</translation>
  </message>
  <message>
   <source>Text</source>
   <translation>Texto</translation>
  </message>
  <message>
   <source>{figure}: lower limit</source>
   <translation>{figure}: límite inferior</translation>
  </message>
  <message>
   <source>{figure}: upper limit</source>
   <translation>{figure}: límite superior</translation>
  </message>
  <message>
   <source>Give the map, or choose the field that holds each point's map class ({parameter}). The fields of “{name}” are: {columns}. For areas alone, with no map classes, use “Area report”.</source>
   <translation>Indique el mapa, o elija el campo que contiene la clase del mapa de cada punto ({parameter}). Los campos de “{name}” son: {columns}. Para obtener solo áreas, sin clases del mapa, use “Informe de áreas”.</translation>
  </message>
  <message>
   <source>If the map's classes have no names, paste this into “Matches” (MATCHES), with each label's code in place of the ?: {matches}</source>
   <translation>Si las clases del mapa no tienen nombre, pegue esto en “Equivalencias” (MATCHES), con el código de cada etiqueta en lugar del ?: {matches}</translation>
  </message>
  <message>
   <source>Choose the field that holds the reference class (REFERENCE_FIELD). It seems to be “{column}”.</source>
   <translation>Elija el campo que contiene la clase de referencia (REFERENCE_FIELD). Parece ser “{column}”.</translation>
  </message>
  <message>
   <source>Choose the field that holds the reference class (REFERENCE_FIELD). The fields of “{name}” are: {columns}.</source>
   <translation>Elija el campo que contiene la clase de referencia (REFERENCE_FIELD). Los campos de “{name}” son: {columns}.</translation>
  </message>
  <message>
   <source>They disagree: check again</source>
   <translation>No concuerdan: volver a revisar</translation>
  </message>
  <message>
   <source>The map covers only {share} of the area in the strata table, and the points cannot say how much of each stratum that is. Leave the table out, and the map gives the areas.</source>
   <translation>El mapa solo cubre el {share} del área de la tabla de estratos, y los puntos no permiten saber cuánto es eso de cada estrato. Omita la tabla, y el mapa dará las áreas.</translation>
  </message>
  <message>
   <source>The points have strata, in {where}, but the strata's areas are unknown. Give a strata table, or the map if the strata are its classes.</source>
   <translation>Los puntos tienen estratos, en {where}, pero se desconocen las áreas de los estratos. Indique una tabla de estratos, o el mapa si los estratos son sus clases.</translation>
  </message>
  <message>
   <source>A stratified sample needs the areas of its strata. Give the map, or a strata table.</source>
   <translation>Una muestra estratificada necesita las áreas de sus estratos. Indique el mapa o una tabla de estratos.</translation>
  </message>
  <message>
   <source>No point of “{name}” has a label in all of: {columns}.</source>
   <translation>Ningún punto de “{name}” tiene etiqueta en todos estos campos: {columns}.</translation>
  </message>
  <message>
   <source>The rest</source>
   <translation>El resto</translation>
  </message>
  <message>
   <source>Labelled share</source>
   <translation>Proporción etiquetada</translation>
  </message>
  <message>
   <source>YEARS needs one year for each label field, or one more if the fields are the periods between them.</source>
   <translation>YEARS necesita un año por cada campo de etiqueta, o uno más si los campos son los períodos entre ellos.</translation>
  </message>
  <message>
   <source>The label fields and YEARS must be in order of time. They are: {columns}.</source>
   <translation>Los campos de etiqueta y YEARS deben estar en orden cronológico. Son: {columns}.</translation>
  </message>
  <message>
   <source>The matrix says that its rows are the map, but they were set as the reference.</source>
   <translation>La matriz dice que sus filas son el mapa, pero se indicó que son la referencia.</translation>
  </message>
  <message>
   <source>The rows were read as the reference, and the columns as the map.</source>
   <translation>Las filas se leyeron como la referencia, y las columnas, como el mapa.</translation>
  </message>
  <message>
   <source>Either type a matrix or choose a file.</source>
   <translation>Escriba una matriz o elija un archivo: una de las dos cosas.</translation>
  </message>
  <message>
   <source>the matrix</source>
   <translation>la matriz</translation>
  </message>
  <message>
   <source>Either type the areas or choose a table of them.</source>
   <translation>Escriba las áreas o elija una tabla de áreas: una de las dos cosas.</translation>
  </message>
  <message>
   <source>the areas</source>
   <translation>las áreas</translation>
  </message>
  <message>
   <source>The matrix has {classes} classes, but {areas} areas were given.</source>
   <translation>La matriz tiene {classes} clases, pero se indicaron {areas} áreas.</translation>
  </message>
  <message>
   <source>The sample has no coordinates, so it cannot be checked against training polygons.</source>
   <translation>La muestra no tiene coordenadas, así que no se puede contrastar con los polígonos de entrenamiento.</translation>
  </message>
  <message>
   <source>“{name}” carries its own design. Leave DESIGN unset.</source>
   <translation>“{name}” ya incluye su diseño. Deje DESIGN sin definir.</translation>
  </message>
  <message>
   <source>“{name}” holds only {kept} of the {drawn} points that were drawn, so the stored areas of its strata may not apply. Use the whole sample: unlabelled points do no harm, and a region field gives results for a part of the map.</source>
   <translation>“{name}” solo contiene {kept} de los {drawn} puntos sorteados, así que las áreas guardadas de sus estratos podrían no ser válidas. Use la muestra completa: los puntos sin etiqueta no afectan, y un campo de región da resultados para una parte del mapa.</translation>
  </message>
  <message>
   <source>{count} points of “{name}” have been moved from where they were drawn. Check the layer's CRS, or put them back and label them there. For figures by count alone, set DESIGN to “chosen by hand”.</source>
   <translation>{count} puntos de “{name}” se movieron de donde se sortearon. Revise el SRC de la capa, o devuélvalos a su lugar y etiquételos ahí. Para obtener solo cifras por conteo, defina DESIGN como “Elegidos a mano”.</translation>
  </message>
  <message>
   <source>A field occurs twice in REFERENCE_FIELDS.</source>
   <translation>Un campo aparece dos veces en REFERENCE_FIELDS.</translation>
  </message>
  <message>
   <source>“{name}” lists no class that the labels have.</source>
   <translation>“{name}” no incluye ninguna clase de las etiquetas.</translation>
  </message>
  <message>
   <source>Some points have no plot in {where}.</source>
   <translation>Algunos puntos no tienen parcela en {where}.</translation>
  </message>
  <message>
   <source>Two maps are compared on classes, not on shares of a pixel. Run “Accuracy report” on each.</source>
   <translation>Dos mapas se comparan por clases, no por proporciones de un píxel. Ejecute “Informe de exactitud” con cada uno.</translation>
  </message>
  <message>
   <source>A total in {name} is not the sum of its counts. Check them for a slip.</source>
   <translation>Un total en {name} no es la suma de sus conteos. Revise si hay algún error en ellos.</translation>
  </message>
  <message>
   <source>There is more than one matrix in {name}. Keep only one.</source>
   <translation>Hay más de una matriz en {name}. Deje solo una.</translation>
  </message>
  <message>
   <source>A class is named twice in {name}.</source>
   <translation>Una clase aparece dos veces en {name}.</translation>
  </message>
  <message>
   <source>{problem} The matrix must hold counts of points: shares and areas do not say how many there were, and every interval depends on that.</source>
   <translation>{problem} La matriz debe contener conteos de puntos: las proporciones y las áreas no dicen cuántos hubo, y todos los intervalos dependen de eso.</translation>
  </message>
  <message>
   <source>A cell on the diagonal of {name} is blank. Write its count, or 0.</source>
   <translation>Una celda de la diagonal de {name} está vacía. Escriba su conteo, o 0.</translation>
  </message>
  <message>
   <source>The rows of {name} do not all have the same number of cells.</source>
   <translation>No todas las filas de {name} tienen el mismo número de celdas.</translation>
  </message>
  <message>
   <source>The rows and columns of {name} name different classes. Rows: {rows}. Columns: {columns}.</source>
   <translation>Las filas y las columnas de {name} nombran clases distintas. Filas: {rows}. Columnas: {columns}.</translation>
  </message>
  <message>
   <source>The first row and column of {name} look like class codes. Leave the corner cell empty.</source>
   <translation>La primera fila y la primera columna de {name} parecen códigos de clase. Deje vacía la celda de la esquina.</translation>
  </message>
  <message>
   <source>{name} has {rows} rows and {columns} columns of counts. It must be square, or name its classes.</source>
   <translation>En {name} hay {rows} filas y {columns} columnas de conteos. La matriz debe ser cuadrada, o nombrar sus clases.</translation>
  </message>
  <message>
   <source>A row or column of {name} has no class name.</source>
   <translation>Una fila o columna de {name} no tiene nombre de clase.</translation>
  </message>
  <message>
   <source>No matrix of counts was found in {name}. Write one like this: 45 5; 20 80</source>
   <translation>No se encontró ninguna matriz de conteos en {name}. Escriba una así: 45 5; 20 80</translation>
  </message>
  <message>
   <source>“{name}” has a CRS of its own. Leave SAMPLE_CRS unset.</source>
   <translation>“{name}” tiene su propio SRC. Deje SAMPLE_CRS sin definir.</translation>
  </message>
  <message>
   <source>Map and reference cannot both come from {where}.</source>
   <translation>El mapa y la referencia no pueden salir ambos de {where}.</translation>
  </message>
  <message>
   <source>“{name}” was drawn from this map with its classes merged. Give the same CLASS_TABLE, or leave MAP unset.</source>
   <translation>“{name}” se sorteó en este mapa con sus clases unidas. Indique la misma CLASS_TABLE, o deje MAP sin definir.</translation>
  </message>
  <message>
   <source>Some points have no area in {where}.</source>
   <translation>Algunos puntos no tienen área en {where}.</translation>
  </message>
  <message>
   <source>No point of “{name}” has both a map class and a reference class. Label the sample first, or check the fields chosen.</source>
   <translation>Ningún punto de “{name}” tiene a la vez clase del mapa y clase de referencia. Etiquete primero la muestra, o revise los campos elegidos.</translation>
  </message>
  <message>
   <source>No point of “{name}” lies on “{map}”. Check the CRS of both, and the order of the coordinates.</source>
   <translation>Ningún punto de “{name}” cae en “{map}”. Revise el SRC de ambos y el orden de las coordenadas.</translation>
  </message>
  <message>
   <source>At {count} points, {where} differs from the map itself, so it does not hold the map's classes. Leave the map class field unset, and they are read from the map.</source>
   <translation>En {count} puntos, {where} difiere del propio mapa, así que no contiene las clases del mapa. Deje sin definir el campo de clase del mapa, y se leerán del mapa.</translation>
  </message>
  <message>
   <source>No point of “{name}” lies on a pixel with a score.</source>
   <translation>Ningún punto de “{name}” cae en un píxel con puntaje.</translation>
  </message>
  <message>
   <source>“{name}” shows only one class, so the result hangs on what lies outside it. Give the area that was examined as AOI, and the rest of that area counts as the other class. Or say so with UNCOVERED.</source>
   <translation>“{name}” muestra una sola clase, así que el resultado depende de lo que haya fuera de ella. Indique como AOI el área examinada, y el resto de esa área contará como la otra clase. O indíquelo con UNCOVERED.</translation>
  </message>
  <message>
   <source>Say which class of the map “{name}” shows, with REFERENCE_CLASS_TABLE. Its own class is {label}, and the map's are: {classes}.</source>
   <translation>Indique con REFERENCE_CLASS_TABLE qué clase del mapa muestra “{name}”. Su propia clase es {label}, y las del mapa son: {classes}.</translation>
  </message>
  <message>
   <source>The sample has no coordinates, so REGIONS cannot be used. Give REGION_FIELD.</source>
   <translation>La muestra no tiene coordenadas, así que no se puede usar REGIONS. Indique REGION_FIELD.</translation>
  </message>
  <message>
   <source>No point lies in “{name}”. Check the CRS of both.</source>
   <translation>Ningún punto cae en “{name}”. Revise el SRC de ambas capas.</translation>
  </message>
  <message>
   <source>There are over {most} regions in {where}.</source>
   <translation>Hay más de {most} regiones en {where}.</translation>
  </message>
  <message>
   <source>These strata have points but no area: {strata}. The strata with an area are: {known}.</source>
   <translation>Estos estratos tienen puntos, pero no área: {strata}. Los estratos con área son: {known}.</translation>
  </message>
  <message>
   <source>strata with no point in the layer</source>
   <translation>estratos sin ningún punto en la capa</translation>
  </message>
  <message>
   <source>These strata have area but no labelled point, so nothing can be said of the whole map: {strata}. Label points there, or choose to estimate for the sampled area only (SAMPLED_AREA_ONLY). If one is not ground at all, declare it as NODATA.</source>
   <translation>Estos estratos tienen área, pero ningún punto etiquetado, así que no se puede afirmar nada del mapa completo: {strata}. Etiquete puntos en ellos, o elija estimar solo para el área muestreada (SAMPLED_AREA_ONLY). Si alguno ni siquiera es terreno, declárelo como NODATA.</translation>
  </message>
  <message>
   <source>{area} ha</source>
   <translation>{area} ha</translation>
  </message>
  <message numerus="yes">
   <source>{count} pixels</source>
   <translation>
    <numerusform>{count} píxel</numerusform>
    <numerusform>{count} píxeles</numerusform>
   </translation>
  </message>
  <message>
   <source>Give the second map, or the field that holds its classes (SECOND_MAP_FIELD).</source>
   <translation>Indique el segundo mapa, o el campo que contiene sus clases (SECOND_MAP_FIELD).</translation>
  </message>
  <message>
   <source>“{name}” is both the fire points and the evidence. Choose the burn evidence.</source>
   <translation>“{name}” se indicó como focos de calor y también como evidencia. Elija la evidencia de quema.</translation>
  </message>
  <message>
   <source>The points span more than a season, and “{name}” has dates, in {columns}. Choose the one that dates the scars (EVIDENCE_DATE_FIELD), or give IMAGE_DATE.</source>
   <translation>Los focos abarcan más de una temporada, y “{name}” tiene fechas, en {columns}. Elija la que fecha las cicatrices (EVIDENCE_DATE_FIELD), o indique IMAGE_DATE.</translation>
  </message>
  <message>
   <source>“{name}” has no CRS. Assign one.</source>
   <translation>“{name}” no tiene SRC. Asígnele uno.</translation>
  </message>
  <message>
   <source>“{name}” has no burned pixel.</source>
   <translation>“{name}” no tiene ningún píxel quemado.</translation>
  </message>
  <message>
   <source>Choose the field that holds the date of each fire point (DATE_FIELD). The fields of “{name}” are: {columns}.</source>
   <translation>Elija el campo que contiene la fecha de cada foco de calor (DATE_FIELD). Los campos de “{name}” son: {columns}.</translation>
  </message>
  <message>
   <source>There are over {most} groups in {where}.</source>
   <translation>Hay más de {most} grupos en {where}.</translation>
  </message>
  <message>
   <source>“{name}” has no CRS, and its coordinates are not degrees. Assign one.</source>
   <translation>“{name}” no tiene SRC, y sus coordenadas no están en grados. Asígnele uno.</translation>
  </message>
  <message>
   <source>“{name}” has no point with possible coordinates.</source>
   <translation>“{name}” no tiene ningún punto con coordenadas posibles.</translation>
  </message>
  <message>
   <source>That would be over {most} circles. Leave the circles out, or use fewer points.</source>
   <translation>Serían más de {most} círculos. Omita los círculos, o use menos focos.</translation>
  </message>
  <message>
   <source>Some coordinates of “{name}” are impossible in its CRS. Check the CRS.</source>
   <translation>Algunas coordenadas de “{name}” son imposibles en su SRC. Revise el SRC.</translation>
  </message>
  <message>
   <source>The sample has {size} verdicts, more than its population of {population}.</source>
   <translation>La muestra tiene {size} veredictos, más que su población de {population}.</translation>
  </message>
  <message>
   <source>One of the mosaics in “{name}” has no verdict yet.</source>
   <translation>Uno de los mosaicos de “{name}” aún no tiene ningún veredicto.</translation>
  </message>
  <message>
   <source>Some points occur twice in “{name}”. Join copies of a sample with “Merge labels”.</source>
   <translation>Algunos puntos aparecen dos veces en “{name}”. Junte las copias de una muestra con “Unir etiquetas”.</translation>
  </message>
  <message>
   <source>“{name}” joins several mosaics. Each needs its own size in the column “population”, and POPULATION must be left unset.</source>
   <translation>“{name}” reúne varios mosaicos. Cada uno necesita su propio tamaño en la columna “population”, y POPULATION debe quedar sin definir.</translation>
  </message>
  <message>
   <source>No fire point lies in the observed area within the dates that it covers.</source>
   <translation>Ningún foco de calor cae en el área observada dentro de las fechas que esta cubre.</translation>
  </message>
  <message>
   <source>No fire point lies in the window from {first} to {last}. The points date from {earliest} to {latest}.</source>
   <translation>Ningún foco de calor cae en la ventana del {first} al {last}. Los focos van del {earliest} al {latest}.</translation>
  </message>
  <message>
   <source>Features with no date in {where}: {count}. Fill them in, or filter them out.</source>
   <translation>Objetos sin fecha en {where}: {count}. Complételos, o exclúyalos con un filtro.</translation>
  </message>
  <message>
   <source>Whole dates and bare months are mixed in {where}.</source>
   <translation>Hay fechas completas mezcladas con meses sin día en {where}.</translation>
  </message>
  <message>
   <source>“{name}” has values over 12, so they are not months.</source>
   <translation>“{name}” tiene valores mayores que 12, así que no son meses.</translation>
  </message>
  <message>
   <source>“{name}” has values over 366, so they are not days of the year.</source>
   <translation>“{name}” tiene valores mayores que 366, así que no son días del año.</translation>
  </message>
  <message>
   <source>“{name}” is not the product's layer of burn dates. Use that one.</source>
   <translation>“{name}” no es la capa de fechas de quema del producto. Use esa.</translation>
  </message>
  <message>
   <source>Give the threshold at and above which the index means burned.</source>
   <translation>Indique el umbral a partir del cual el índice significa quemado.</translation>
  </message>
  <message>
   <source>The name of “{name}” says {year}. Leave YEAR unset.</source>
   <translation>El nombre de “{name}” dice {year}. Deje YEAR sin definir.</translation>
  </message>
  <message>
   <source>Say what “{name}” holds, with RASTER_KIND: a burned mask, burn dates, months, or an index, which needs a threshold.</source>
   <translation>Indique con RASTER_KIND qué contiene “{name}”: una máscara de área quemada, fechas de quema, meses o un índice, que necesita un umbral.</translation>
  </message>
  <message>
   <source>Its values are: {values}.</source>
   <translation>Sus valores son: {values}.</translation>
  </message>
  <message>
   <source>Give the year whose days “{name}” counts.</source>
   <translation>Indique el año cuyos días cuenta “{name}”.</translation>
  </message>
  <message>
   <source>The only date in {where} is the first of a month. If it stands for the month, say so with EVIDENCE_DATES. If it is the day of the image, give it as IMAGE_DATE too.</source>
   <translation>La única fecha en {where} es el primer día de un mes. Si representa el mes, indíquelo con EVIDENCE_DATES. Si es el día de la imagen, indíquela también como IMAGE_DATE.</translation>
  </message>
  <message>
   <source>Scene dates come from {where}.</source>
   <translation>Las fechas de las escenas se toman de {where}.</translation>
  </message>
  <message>
   <source>Give from 1 to {most} radii in metres, each from 10 to 100000, such as 1500, 3000, 6000.</source>
   <translation>Indique de 1 a {most} radios en metros, cada uno de 10 a 100000, como 1500, 3000, 6000.</translation>
  </message>
  <message>
   <source>The radii in {where} must be the same for all points, as in 1500 3000 6000.</source>
   <translation>Los radios en {where} deben ser los mismos para todos los puntos, como en 1500 3000 6000.</translation>
  </message>
  <message>
   <source>Within {distance} km</source>
   <translation>Hasta {distance} km</translation>
  </message>
  <message>
   <source>“{value}” in {where} is not a verdict. Use one of: {choices}.</source>
   <translation>“{value}” en {where} no es un veredicto. Use uno de estos: {choices}.</translation>
  </message>
  <message>
   <source>No point of “{name}” has a verdict yet.</source>
   <translation>Ningún punto de “{name}” tiene veredicto todavía.</translation>
  </message>
  <message>
   <source>{share} of the fire points lie beyond the extent of the evidence, and would count as false alarms. Give the observed area, so that ground that was never seen is left out.</source>
   <translation>El {share} de los focos de calor queda fuera de la extensión de la evidencia, y esos focos contarían como falsas alarmas. Indique el área observada, para excluir el terreno que nunca se vio.</translation>
  </message>
  <message>
   <source>its files are not on an open web server</source>
   <translation>sus archivos no están en un servidor web abierto</translation>
  </message>
  <message>
   <source>its server cannot send part of a file</source>
   <translation>su servidor no puede enviar parte de un archivo</translation>
  </message>
  <message>
   <source>a file is damaged, or its transfer keeps breaking off</source>
   <translation>un archivo está dañado, o su transferencia se corta una y otra vez</translation>
  </message>
  <message>
   <source>Has imagery</source>
   <translation>Tiene imágenes</translation>
  </message>
  <message>
   <source>No clear image</source>
   <translation>Ninguna imagen despejada</translation>
  </message>
  <message>
   <source>The catalogue's reply does not follow the STAC standard: {cause}</source>
   <translation>La respuesta del catálogo no sigue el estándar STAC: {cause}</translation>
  </message>
  <message>
   <source>Set START_DATE and END_DATE, to say which years of the catalogue to read.</source>
   <translation>Defina START_DATE y END_DATE, para decir qué años del catálogo leer.</translation>
  </message>
  <message>
   <source>“{name}” is not a georeferenced image.</source>
   <translation>“{name}” no es una imagen georreferenciada.</translation>
  </message>
  <message>
   <source>DATES lists {given}. It needs one for each file ({files}), or for each band ({bands}).</source>
   <translation>DATES lista {given}. Hace falta una por archivo ({files}), o por banda ({bands}).</translation>
  </message>
  <message>
   <source>BANDS names {given}, but “{name}” has {bands} a date.</source>
   <translation>BANDS nombra {given}, pero “{name}” tiene {bands} por fecha.</translation>
  </message>
  <message>
   <source>“{name}” does not give its scale, and its indices hang on it. Set SCALE and OFFSET: 0.0000275 and -0.2 for Landsat, or 0.0001 and -0.1 for Sentinel-2 from baseline 04.00 on.</source>
   <translation>“{name}” no indica su escala, y sus índices dependen de ella. Defina SCALE y OFFSET: 0.0000275 y -0.2 para Landsat, o 0.0001 y -0.1 para Sentinel-2 desde la línea base 04.00.</translation>
  </message>
  <message>
   <source>“{name}” and another image of the same ground are both “{band}” on {date}. Leave one out, or put the date and the band in their names.</source>
   <translation>“{name}” y otra imagen del mismo terreno son ambas “{band}” el {date}. Deje una fuera, o ponga la fecha y la banda en sus nombres.</translation>
  </message>
  <message>
   <source>Scenes to read: {count}.</source>
   <translation>Escenas por leer: {count}.</translation>
  </message>
  <message>
   <source>True colour needs bands named red, green and blue, but these are: {bands}. Set BANDS, or leave TRUE_COLOR off.</source>
   <translation>El color verdadero necesita bandas llamadas red, green y blue, pero estas son: {bands}. Defina BANDS, o deje TRUE_COLOR desactivado.</translation>
  </message>
  <message>
   <source>The images have no band that flags clouds, so only their nodata is masked.</source>
   <translation>Las imágenes no tienen una banda que señale nubes, así que solo se enmascaran sus píxeles sin datos.</translation>
  </message>
  <message>
   <source>“{name}” has no clear date. Put one in the name of each file or band, as in 2022-04-13, or list the dates in DATES.</source>
   <translation>“{name}” no tiene una fecha clara. Ponga una en el nombre de cada archivo o banda, como en 2022-04-13, o liste las fechas en DATES.</translation>
  </message>
  <message>
   <source>START_DATE is after END_DATE.</source>
   <translation>START_DATE es posterior a END_DATE.</translation>
  </message>
  <message>
   <source>Set BANDS to those to read. The scene “{name}” has: {bands}.</source>
   <translation>Defina en BANDS las bandas que leer. La escena “{name}” tiene: {bands}.</translation>
  </message>
  <message>
   <source>The offsets that this collection declares are known to be wrong for many scenes. Use “sentinel-2-c1-l2a”, or set SCALE and OFFSET yourself.</source>
   <translation>Se sabe que los desplazamientos que declara esta colección son erróneos en muchas escenas. Use “sentinel-2-c1-l2a”, o defina usted SCALE y OFFSET.</translation>
  </message>
  <message>
   <source>“{name}” was made by a newer MapProof. Update the plugin.</source>
   <translation>“{name}” se creó con una versión más reciente de MapProof. Actualice el complemento.</translation>
  </message>
  <message>
   <source>“{name}” is not a file that “Gather imagery” made, or cannot be read.</source>
   <translation>“{name}” no es un archivo hecho por “Reunir imágenes”, o no se puede leer.</translation>
  </message>
  <message>
   <source>{host} does not answer ({cause}). What has been read is kept: run again with the same settings to go on.</source>
   <translation>{host} no responde ({cause}). Lo ya leído se conserva: ejecute de nuevo con las mismas opciones para continuar.</translation>
  </message>
  <message>
   <source>{address} did not answer as a STAC catalogue does (HTTP {status}). Check CATALOG and COLLECTION.</source>
   <translation>{address} no respondió como un catálogo STAC (HTTP {status}). Revise CATALOG y COLLECTION.</translation>
  </message>
  <message>
   <source>“{address}” is not a web address.</source>
   <translation>“{address}” no es una dirección web.</translation>
  </message>
  <message>
   <source>no reply</source>
   <translation>sin respuesta</translation>
  </message>
  <message>
   <source>Stratum {stratum} has more than one size in {where}. If samples of several maps were joined, give each map's strata their own codes.</source>
   <translation>El estrato {stratum} tiene más de un tamaño en {where}. Si se unieron muestras de varios mapas, dé códigos propios a los estratos de cada mapa.</translation>
  </message>
  <message>
   <source>Give the accuracies in “{name}” as fractions, such as 0.85.</source>
   <translation>Indique las exactitudes de “{name}” como fracciones; por ejemplo, 0,85.</translation>
  </message>
  <message>
   <source>A row has no class in {where}.</source>
   <translation>Una fila no tiene clase en {where}.</translation>
  </message>
  <message>
   <source>“{value}” occurs twice in {where}.</source>
   <translation>“{value}” aparece dos veces en {where}.</translation>
  </message>
  <message>
   <source>Class {value} has no number in {where}.</source>
   <translation>La clase {value} no tiene número en {where}.</translation>
  </message>
  <message>
   <source>The form in {where} is damaged or cut short. Empty that column, and set the form again.</source>
   <translation>El formulario en {where} está dañado o truncado. Vacíe esa columna y defina el formulario de nuevo.</translation>
  </message>
  <message>
   <source>MapInfo stores an empty label as 0, which is also a class in {where}. Save the sample as a GeoPackage, and empty the labels that were never given.</source>
   <translation>MapInfo guarda una etiqueta vacía como 0, que también es una clase en {where}. Guarde la muestra como GeoPackage y vacíe las etiquetas que nunca se asignaron.</translation>
  </message>
  <message>
   <source>The labels in “{name}” share no class with the map, whose classes are: {classes}. For areas alone, use “Area report”. Otherwise check these matches against the map's legend, as they only say where most points lie. Then paste them into “Matches” (MATCHES), or list them in REFERENCE_CLASS_TABLE: {matches}</source>
   <translation>Las etiquetas de “{name}” no comparten ninguna clase con el mapa, cuyas clases son: {classes}. Para obtener solo áreas, use “Informe de áreas”. Si no, coteje estas equivalencias con la leyenda del mapa, pues solo dicen dónde cae la mayoría de los puntos. Luego péguelas en “Equivalencias” (MATCHES), o póngalas en REFERENCE_CLASS_TABLE: {matches}</translation>
  </message>
  <message>
   <source>Class {label} of “{name}” lies mostly on the map's class {mapped}, so the two seem to label their classes differently. Say which is which with REFERENCE_CLASS_TABLE. If they do differ, list the class there as itself.</source>
   <translation>La clase {label} de “{name}” cae sobre todo en la clase {mapped} del mapa, así que parece que ambos nombran sus clases de forma distinta. Indique cuál es cuál con REFERENCE_CLASS_TABLE. Si de verdad son distintas, empareje ahí la clase consigo misma.</translation>
  </message>
  <message>
   <source>Some labels in “{name}” look misspelt, and would become classes of their own. Correct them, or add this to “Matches” (MATCHES), where a class that is real can be matched to itself: {matches}</source>
   <translation>Algunas etiquetas de “{name}” parecen mal escritas, y se volverían clases propias. Corríjalas, o agregue esto a “Equivalencias” (MATCHES), donde una clase verdadera puede igualarse a sí misma: {matches}</translation>
  </message>
  <message>
   <source>Code {code} is “{first}” on the map and “{second}” in “{name}”. Say which class is which with a class table, or name them alike.</source>
   <translation>El código {code} es “{first}” en el mapa y “{second}” en “{name}”. Indique cuál clase es cuál con una tabla de clases, o póngales el mismo nombre.</translation>
  </message>
  <message>
   <source>No labels were found. Check the label field.</source>
   <translation>No se encontraron etiquetas. Revise el campo de etiqueta.</translation>
  </message>
  <message>
   <source>The copies ask different questions in “{field}”.</source>
   <translation>Las copias hacen preguntas distintas en “{field}”.</translation>
  </message>
  <message>
   <source>Every plot needs a position and a whole number as its id. Points with no position: {count}.</source>
   <translation>Cada parcela necesita una posición y un número entero como id. Puntos sin posición: {count}.</translation>
  </message>
  <message>
   <source>The answers in “{field}” must be shares from 0 to 1.</source>
   <translation>Las respuestas en “{field}” deben ser fracciones de 0 a 1.</translation>
  </message>
  <message>
   <source>“{name}” has shares, such as {share}, beside classes, such as {label}. Shares need labels from 0 to 1, and a map of 0 and 1 or of shares. CLASS_TABLE can bring a map to 0 and 1.</source>
   <translation>“{name}” tiene proporciones, como {share}, junto a clases, como {label}. Las proporciones necesitan etiquetas de 0 a 1, y un mapa de 0 y 1 o de proporciones. CLASS_TABLE puede convertir un mapa a 0 y 1.</translation>
  </message>
  <message>
   <source>An overlap needs two interpreters. Name another, or set OVERLAP to 0.</source>
   <translation>Un solapamiento necesita dos intérpretes. Nombre a otro, o ponga OVERLAP en 0.</translation>
  </message>
  <message>
   <source>No point of “{name}” is disputed or flagged. Give the layer from “Merge labels”, or from a report.</source>
   <translation>Ningún punto de “{name}” está en disputa ni señalado. Indique la capa de “Unir etiquetas”, o la de un informe.</translation>
  </message>
  <message>
   <source>Give each interpreter a different name, parted by commas.</source>
   <translation>Dé a cada intérprete un nombre distinto, separados por comas.</translation>
  </message>
  <message>
   <source>There are over {most} interpreters.</source>
   <translation>Hay más de {most} intérpretes.</translation>
  </message>
  <message>
   <source>In “{name}”, give each label its class, as in Forest = 1; Water = 2. This has none: {label}.</source>
   <translation>En “{name}”, dé a cada etiqueta su clase, como en Bosque = 1; Agua = 2. Esta no tiene: {label}.</translation>
  </message>
  <message>
   <source>Every point needs an id of its own, but some in {where} are blank or repeated.</source>
   <translation>Cada punto necesita su propio id, pero en {where} algunos están vacíos o repetidos.</translation>
  </message>
  <message>
   <source>The plots in “{name}” hold several points each. Keep one point a plot.</source>
   <translation>Las parcelas de “{name}” tienen varios puntos cada una. Deje un punto por parcela.</translation>
  </message>
  <message>
   <source>The ids or positions in “{name}” do not match the sample. It seems to belong to another.</source>
   <translation>Los id o las posiciones de “{name}” no coinciden con la muestra. Parece pertenecer a otra.</translation>
  </message>
  <message>
   <source>The result is impossible, so nothing was written. “{name}” totals {total}, and its parts add up to {parts}. Check the CRS and the nodata of the inputs. If they are right, restart QGIS and run again.</source>
   <translation>El resultado es imposible, así que no se escribió nada. “{name}” da un total de {total}, y sus partes suman {parts}. Revise el SRC y el valor sin datos de las entradas. Si son correctos, reinicie QGIS y vuelva a ejecutar.</translation>
  </message>
  <message>
   <source>It holds labels or notes.</source>
   <translation>Contiene etiquetas o notas.</translation>
  </message>
  <message>
   <source>“{name}” was not replaced. {reasons} Choose another output. If you no longer need this one, remove it yourself.</source>
   <translation>No se reemplazó “{name}”. {reasons} Elija otra salida. Si ya no necesita esta, elimínela usted.</translation>
  </message>
  <message>
   <source>It is also an input of this run.</source>
   <translation>También es una entrada de esta ejecución.</translation>
  </message>
  <message>
   <source>It is being edited as the layer “{name}”, and may have unsaved edits.</source>
   <translation>Se está editando como la capa “{name}”, y puede tener cambios sin guardar.</translation>
  </message>
  <message>
   <source>A style is saved under its name, which would be lost.</source>
   <translation>Hay un estilo guardado con su nombre, que se perdería.</translation>
  </message>
  <message>
   <source>It has been changed since MapProof wrote it.</source>
   <translation>Se modificó después de que MapProof lo escribió.</translation>
  </message>
  <message>
   <source>The new output lacks some of what was filled in there.</source>
   <translation>A la nueva salida le falta parte de lo que se completó ahí.</translation>
  </message>
  <message>
   <source>It is another kind of result, made from your data.</source>
   <translation>Es otro tipo de resultado, creado con sus datos.</translation>
  </message>
  <message>
   <source>It holds several layers, a raster or a project: {names}. To add a table to a GeoPackage, choose “Save to GeoPackage”.</source>
   <translation>Contiene varias capas, un ráster o un proyecto: {names}. Para agregar una tabla a un GeoPackage, elija “Guardar en GeoPackage”.</translation>
  </message>
  <message>
   <source>it is also another output of this run</source>
   <translation>también es otra salida de esta ejecución</translation>
  </message>
  <message>
   <source>MapProof did not write it.</source>
   <translation>No lo escribió MapProof.</translation>
  </message>
  <message>
   <source>What is in these columns would be lost: {columns}.</source>
   <translation>Se perdería el contenido de estas columnas: {columns}.</translation>
  </message>
  <message>
   <source>“{name}” lists no class of the map. The map's classes are: {classes}.</source>
   <translation>“{name}” no incluye ninguna clase del mapa. Las clases del mapa son: {classes}.</translation>
  </message>
  <message>
   <source>Name the class whose area matters. The map's classes are: {classes}.</source>
   <translation>Indique la clase cuya área interesa. Las clases del mapa son: {classes}.</translation>
  </message>
  <message>
   <source>A top-up can keep a minimum distance only if the sample was drawn with that same one, by this release or a later one. Leave MIN_DISTANCE unset.</source>
   <translation>Una ampliación solo puede mantener una distancia mínima si la muestra se sorteó con esa misma, en esta versión o en una posterior. Deje MIN_DISTANCE sin definir.</translation>
  </message>
  <message>
   <source>The grid missed the map altogether. Ask for more points.</source>
   <translation>Ningún punto de la cuadrícula cayó en el mapa. Pida más puntos.</translation>
  </message>
  <message>
   <source>No point fell in these classes: {classes}.</source>
   <translation>No cayó ningún punto en estas clases: {classes}.</translation>
  </message>
  <message>
   <source>This method needs the map.</source>
   <translation>Este método necesita el mapa.</translation>
  </message>
  <message>
   <source>That margin would take over {most} points. Ask for a wider one.</source>
   <translation>Ese margen requeriría más de {most} puntos. Pida uno más amplio.</translation>
  </message>
  <message>
   <source>The multinomial method needs the map, or the number of classes.</source>
   <translation>El método multinomial necesita el mapa o el número de clases.</translation>
  </message>
  <message>
   <source>With accuracies of exactly 0 or 1 there is nothing to estimate. Expect a little less.</source>
   <translation>Si las exactitudes son justo 0 o 1, no hay nada que estimar. Indique un valor algo menos extremo.</translation>
  </message>
  <message>
   <source>“{name}” is not a whole stratified sample that MapProof drew.</source>
   <translation>“{name}” no es una muestra estratificada completa sorteada por MapProof.</translation>
  </message>
  <message>
   <source>The strata of “{name}” were made for class {label}. Leave TARGET_CLASS unset.</source>
   <translation>Los estratos de “{name}” se crearon para la clase {label}. Deje TARGET_CLASS sin definir.</translation>
  </message>
  <message>
   <source>The strata of “{name}” come from a probability layer. Give it again as PROBABILITY.</source>
   <translation>Los estratos de “{name}” provienen de una capa de probabilidad. Vuelva a indicarla como PROBABILITY.</translation>
  </message>
  <message>
   <source>PROBABILITY needs a raster map and a TARGET_CLASS, and has no effect on strata that an allocation table or an earlier sample has fixed. Leave it unset.</source>
   <translation>PROBABILITY necesita un mapa ráster y una TARGET_CLASS, y no tiene efecto en estratos ya fijados por una tabla de asignación o una muestra anterior. Déjelo sin definir.</translation>
  </message>
  <message>
   <source>“{name}” is no higher where the map has the target class than elsewhere, so it is not the probability of that class. Check the layer and its band (PROBABILITY_BAND).</source>
   <translation>“{name}” no es mayor donde el mapa tiene la clase de interés que en el resto, así que no es la probabilidad de esa clase. Revise la capa y su banda (PROBABILITY_BAND).</translation>
  </message>
  <message>
   <source>“{name}” has no row for these classes of the map: {classes}.</source>
   <translation>“{name}” no tiene fila para estas clases del mapa: {classes}.</translation>
  </message>
  <message>
   <source>There is nothing to draw. Ask for more points in all than the {count} so far.</source>
   <translation>No hay nada que sortear. Pida un total de puntos mayor que los {count} actuales.</translation>
  </message>
  <message>
   <source>The minimum distance leaves no room for a point. Make it shorter.</source>
   <translation>La distancia mínima no deja espacio para ningún punto. Redúzcala.</translation>
  </message>
  <message>
   <source>The strata of “{name}” are not those of this map and sample. Plan again with “Sample size”, and give it the same inputs.</source>
   <translation>Los estratos de “{name}” no son los de este mapa y esta muestra. Vuelva a planificar con “Tamaño de la muestra”, con las mismas entradas.</translation>
  </message>
  <message>
   <source>These classes of the table have no pixels: {classes}.</source>
   <translation>Estas clases de la tabla no tienen píxeles: {classes}.</translation>
  </message>
  <message>
   <source>A sample can have at most {most} points.</source>
   <translation>Una muestra puede tener como máximo {most} puntos.</translation>
  </message>
  <message>
   <source>The allocation table gives {count} points, and SIZE asks for {size}. Leave SIZE unset.</source>
   <translation>La tabla de asignación da {count} puntos, y SIZE pide {size}. Deje SIZE sin definir.</translation>
  </message>
  <message>
   <source>“{name}” is aimed at one class. Leave ALLOCATION unset.</source>
   <translation>“{name}” se dirige a una sola clase. Deje ALLOCATION sin definir.</translation>
  </message>
  <message>
   <source>Neyman allocation needs the table of expected accuracy by class.</source>
   <translation>La asignación de Neyman necesita la tabla de exactitud esperada por clase.</translation>
  </message>
  <message>
   <source>It takes {needed} points to give each class {least}, so some get fewer.</source>
   <translation>Se necesitan {needed} puntos para dar {least} a cada clase, así que algunas reciben menos.</translation>
  </message>
  <message numerus="yes">
   <source>Class {name}: {count} points</source>
   <translation>
    <numerusform>Clase {name}: {count} punto</numerusform>
    <numerusform>Clase {name}: {count} puntos</numerusform>
   </translation>
  </message>
  <message>
   <source>Class {name}: {count} of {pixels} pixels</source>
   <translation>Clase {name}: {count} de {pixels} píxeles</translation>
  </message>
  <message>
   <source>Every pixel of these classes was taken, as they have no more: {classes}.</source>
   <translation>Se tomaron todos los píxeles de estas clases, porque no tienen más: {classes}.</translation>
  </message>
  <message>
   <source>These classes have fewer than two points, too few for a report: {classes}.</source>
   <translation>Estas clases tienen menos de dos puntos, muy pocos para un informe: {classes}.</translation>
  </message>
  <message>
   <source>The minimum distance left no room for all points in these classes: {classes}.</source>
   <translation>La distancia mínima no dejó espacio para todos los puntos en estas clases: {classes}.</translation>
  </message>
  <message>
   <source>Some points of “{name}” have been moved. Put them back before a top-up.</source>
   <translation>Algunos puntos de “{name}” se movieron. Devuélvalos a su lugar antes de ampliar la muestra.</translation>
  </message>
  <message>
   <source>“{name}” is not a stratified sample of this map. To top it up, use the map, band, nodata, class table, area of interest and exclusions that it was drawn with.</source>
   <translation>“{name}” no es una muestra estratificada de este mapa. Para ampliarla, use el mapa, la banda, los valores sin datos, la tabla de clases, el área de interés y las exclusiones con que se sorteó.</translation>
  </message>
  <message>
   <source>The maps make over {most} pairs of classes. Merge some classes first.</source>
   <translation>Los mapas forman más de {most} pares de clases. Primero debe unir algunas clases.</translation>
  </message>
  <message>
   <source>“{name}” runs from {low} to {high}, so it does not hold probabilities. Give a raster from 0 to 1 or to 100, with its nodata declared.</source>
   <translation>“{name}” va de {low} a {high}, así que no contiene probabilidades. Indique un ráster de 0 a 1 o a 100, con su valor sin datos declarado.</translation>
  </message>
  <message>
   <source>The cover was not corrected, since not all of these classes are the sample's own: {classes}. Use its classes, or match yours to them with REFERENCE_CLASS_TABLE.</source>
   <translation>La cobertura no se corrigió, porque no todas estas clases son las de la muestra: {classes}. Use las clases de la muestra, o empareje las suyas con ellas mediante REFERENCE_CLASS_TABLE.</translation>
  </message>
  <message>
   <source>“{name}” is not a soil-cover model, or is damaged.</source>
   <translation>“{name}” no es un modelo de cobertura del suelo, o está dañado.</translation>
  </message>
  <message>
   <source>Choose photos (IMAGES), or a folder of them (FOLDER).</source>
   <translation>Elija fotos (IMAGES) o una carpeta de fotos (FOLDER).</translation>
  </message>
  <message>
   <source>“{name}” has no colour photo that can be read. Use JPEG, PNG or TIFF files, in that very folder. Passed over: {names}.</source>
   <translation>“{name}” no tiene ninguna foto en color que se pueda leer. Use archivos JPEG, PNG o TIFF, directamente en esa carpeta. Se omitieron: {names}.</translation>
  </message>
  <message>
   <source>“{name}” is a grey image. The classifier needs red, green and blue bands.</source>
   <translation>“{name}” es una imagen en grises. El clasificador necesita las bandas roja, verde y azul.</translation>
  </message>
  <message>
   <source>There is no figure to validate, as every photo is unlike those that the model learned from: {names}. Run again without the validation sample, and see the report.</source>
   <translation>No hay ninguna cifra que validar, porque todas las fotos son distintas de aquellas con las que aprendió el modelo: {names}. Vuelva a ejecutar sin la muestra de validación y consulte el informe.</translation>
  </message>
  <message>
   <source>Photos with and without a CRS cannot share one sample. Classify them separately.</source>
   <translation>Las fotos con y sin SRC no pueden compartir una muestra. Clasifíquelas por separado.</translation>
  </message>
  <message>
   <source>GREEN_CLASSES must name classes of cover that have blocks, which are: {classes}.</source>
   <translation>GREEN_CLASSES debe nombrar clases de cobertura que tengan bloques, que son: {classes}.</translation>
  </message>
  <message>
   <source>These values in {where} do not name exactly one of the photos: {values}. The photos are: {photos}. Give the others as MORE_IMAGES, or mend the names.</source>
   <translation>Estos valores en {where} no corresponden a una sola de las fotos: {values}. Las fotos son: {photos}. Indique las demás como MORE_IMAGES, o corrija los nombres.</translation>
  </message>
  <message>
   <source>Training needs blocks of bare soil, class “{soil}”, and of at least one other class. On the photos given, “{name}” has: {classes}.</source>
   <translation>El entrenamiento necesita bloques de suelo desnudo, clase “{soil}”, y de al menos otra clase. En las fotos indicadas, “{name}” tiene: {classes}.</translation>
  </message>
  <message>
   <source>The photos lie on top of each other, so each spot of “{name}” must say which it was drawn on. Put the photo's file name in a field named “image”, or one chosen by IMAGE_FIELD.</source>
   <translation>Las fotos se superponen, así que cada sitio de “{name}” debe decir sobre cuál se dibujó. Anote el nombre de archivo de la foto en un campo llamado “image”, o en uno elegido con IMAGE_FIELD.</translation>
  </message>
  <message>
   <source>These photos have no spot on them. Mark some, or leave them out: {names}.</source>
   <translation>Estas fotos no tienen ningún sitio marcado. Marque algunos, o exclúyalas: {names}.</translation>
  </message>
 </context>
</TS>
