BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE attendance (
	table_id VARCHAR(32) NOT NULL, 
	server_id VARCHAR(32) NOT NULL, 
	present JSON NOT NULL, 
	PRIMARY KEY (table_id, server_id)
);
CREATE TABLE credentials (
	digest VARCHAR(64) NOT NULL, 
	person_id VARCHAR(32) NOT NULL, 
	created_at DOUBLE NOT NULL, 
	PRIMARY KEY (digest), 
	FOREIGN KEY(person_id) REFERENCES people (id)
);
INSERT INTO "credentials" VALUES('a14791aee8bb9b4b82824b9d290e9600514f47b6d5631749b3750a8a553796b7','3d5309b58180ee1601cc141aee9951ee',1.79817124432982802396e+09);
INSERT INTO "credentials" VALUES('6dd433b020c45dbbc546efbc93189faab793a80317beb9b0cd1c1fd204214686','d9c1fb9b8d7aedece85f8dba58bca40a',1.79817124435764050488e+09);
INSERT INTO "credentials" VALUES('e14ebea1ed660a7be9a5d6d0b6390852faa12cbcd229c3405c81a913a245964e','3ae3e83fe4a266b8b8d3a5470f926879',1.79817124437510681149e+09);
CREATE TABLE entries (
	table_id VARCHAR(32) NOT NULL, 
	rev INTEGER NOT NULL, 
	kind VARCHAR(32) NOT NULL, 
	actor VARCHAR(32), 
	at DOUBLE NOT NULL, 
	data JSON NOT NULL, 
	PRIMARY KEY (table_id, rev), 
	FOREIGN KEY(table_id) REFERENCES tables (id), 
	FOREIGN KEY(actor) REFERENCES people (id)
) WITHOUT ROWID;
INSERT INTO "entries" VALUES('z2npu6wajnjgczt5suc6',1,'created','3d5309b58180ee1601cc141aee9951ee',1.79817124440929436684e+09,'{"name":"민지","game":"hare-tortoise","rules":1,"settings":{"shuffle":false,"auto_forced":true,"turn_seconds":600},"seats":[{"person":"3d5309b58180ee1601cc141aee9951ee","name":"민지","bot":null,"character":null,"wins":0},{"person":null,"name":null,"bot":null,"character":null,"wins":0},{"person":null,"name":null,"bot":"greedy","character":9,"wins":0}],"options":{"lettuce":"rank","stuck":"tortoise","finish":"home"},"host":"3d5309b58180ee1601cc141aee9951ee","games_played":0}');
INSERT INTO "entries" VALUES('z2npu6wajnjgczt5suc6',2,'seated','d9c1fb9b8d7aedece85f8dba58bca40a',1.79817124445047140119e+09,'{"seat":1,"holder":{"person":"d9c1fb9b8d7aedece85f8dba58bca40a","name":"Ben","bot":null,"character":null,"wins":0},"why":"joined"}');
INSERT INTO "entries" VALUES('z2npu6wajnjgczt5suc6',3,'started','3d5309b58180ee1601cc141aee9951ee',1.79817124447169280048e+09,'{"order":[0,1,2]}');
INSERT INTO "entries" VALUES('z2npu6wajnjgczt5suc6',4,'move','3d5309b58180ee1601cc141aee9951ee',1.79817124449567723276e+09,'{"move":"go 4","by":"person"}');
INSERT INTO "entries" VALUES('z2npu6wajnjgczt5suc6',5,'asked','3d5309b58180ee1601cc141aee9951ee',1.79817124465734982487e+09,'{"kind":"undo","name":"민지","seat":0,"holder":"3d5309b58180ee1601cc141aee9951ee","from_rev":4,"move":"go 4"}');
INSERT INTO "entries" VALUES('z2npu6wajnjgczt5suc6',6,'agreed','d9c1fb9b8d7aedece85f8dba58bca40a',1.79817124467870545394e+09,'{"vote":5}');
INSERT INTO "entries" VALUES('z2npu6wajnjgczt5suc6',7,'closed',NULL,1.79817124467870545394e+09,'{"vote":5,"why":"carried"}');
INSERT INTO "entries" VALUES('z2npu6wajnjgczt5suc6',8,'undone',NULL,1.79817124467870545394e+09,'{"from_rev":4}');
INSERT INTO "entries" VALUES('z2npu6wajnjgczt5suc6',9,'move',NULL,1.79817184735092425347e+09,'{"move":"go 7","by":"clock"}');
INSERT INTO "entries" VALUES('z2npu6wajnjgczt5suc6',10,'move','d9c1fb9b8d7aedece85f8dba58bca40a',1.79817184738470101359e+09,'{"move":"go 6","by":"person"}');
INSERT INTO "entries" VALUES('z2npu6wajnjgczt5suc6',11,'move',NULL,1.79817184738470101359e+09,'{"move":"roll 6","by":"chance"}');
INSERT INTO "entries" VALUES('z2npu6wajnjgczt5suc6',12,'move','d9c1fb9b8d7aedece85f8dba58bca40a',1.79817184742484354972e+09,'{"move":"go 13","by":"person"}');
INSERT INTO "entries" VALUES('z2npu6wajnjgczt5suc6',13,'move',NULL,1.79817184743404412262e+09,'{"move":"go 4","by":"bot"}');
INSERT INTO "entries" VALUES('z2npu6wajnjgczt5suc6',14,'move','3d5309b58180ee1601cc141aee9951ee',1.79817184745668625831e+09,'{"move":"go 8","by":"person"}');
INSERT INTO "entries" VALUES('z2npu6wajnjgczt5suc6',15,'move','d9c1fb9b8d7aedece85f8dba58bca40a',1.79817184750466227535e+09,'{"move":"back 11","by":"person"}');
INSERT INTO "entries" VALUES('z2npu6wajnjgczt5suc6',16,'move',NULL,1.7981718475152978897e+09,'{"move":"go 6","by":"bot"}');
INSERT INTO "entries" VALUES('z2npu6wajnjgczt5suc6',17,'move',NULL,1.7981718475152978897e+09,'{"move":"roll 6","by":"chance"}');
INSERT INTO "entries" VALUES('z2npu6wajnjgczt5suc6',18,'move',NULL,1.79817184753153157228e+09,'{"move":"go 16","by":"bot"}');
INSERT INTO "entries" VALUES('z2npu6wajnjgczt5suc6',19,'move','3d5309b58180ee1601cc141aee9951ee',1.79817184756732177729e+09,'{"move":"go 14","by":"person"}');
INSERT INTO "entries" VALUES('z2npu6wajnjgczt5suc6',20,'move',NULL,1.79817184756732177729e+09,'{"move":"roll 6","by":"chance"}');
INSERT INTO "entries" VALUES('z2npu6wajnjgczt5suc6',21,'move','3d5309b58180ee1601cc141aee9951ee',1798171847.59357,'{"move":"go 17","by":"person"}');
INSERT INTO "entries" VALUES('z2npu6wajnjgczt5suc6',22,'move','d9c1fb9b8d7aedece85f8dba58bca40a',1.79817184762926602368e+09,'{"move":"go 12","by":"person"}');
INSERT INTO "entries" VALUES('z2npu6wajnjgczt5suc6',23,'move',NULL,1.79817184763483190529e+09,'{"move":"go 18","by":"bot"}');
INSERT INTO "entries" VALUES('z2npu6wajnjgczt5suc6',24,'move','3d5309b58180ee1601cc141aee9951ee',1.79817184766328620913e+09,'{"move":"go 22","by":"person"}');
INSERT INTO "entries" VALUES('z2npu6wajnjgczt5suc6',25,'move','d9c1fb9b8d7aedece85f8dba58bca40a',1.7981718476886029243e+09,'{"move":"go 14","by":"person"}');
INSERT INTO "entries" VALUES('z2npu6wajnjgczt5suc6',26,'move',NULL,1.7981718476886029243e+09,'{"move":"roll 5","by":"chance"}');
INSERT INTO "entries" VALUES('z2npu6wajnjgczt5suc6',27,'move',NULL,1.7981718476995530128e+09,'{"move":"back 15","by":"bot"}');
INSERT INTO "entries" VALUES('z2npu6wajnjgczt5suc6',28,'move',NULL,1.79817184771493887899e+09,'{"move":"eat","by":"forced"}');
INSERT INTO "entries" VALUES('z2npu6wajnjgczt5suc6',29,'move','d9c1fb9b8d7aedece85f8dba58bca40a',1798171847.75512,'{"move":"go 17","by":"person"}');
INSERT INTO "entries" VALUES('z2npu6wajnjgczt5suc6',30,'move',NULL,1.79817184776003098495e+09,'{"move":"go 23","by":"bot"}');
INSERT INTO "entries" VALUES('z2npu6wajnjgczt5suc6',31,'move','3d5309b58180ee1601cc141aee9951ee',1.79817184778731703758e+09,'{"move":"go 28","by":"person"}');
INSERT INTO "entries" VALUES('z2npu6wajnjgczt5suc6',32,'move','d9c1fb9b8d7aedece85f8dba58bca40a',1.79817184782318615918e+09,'{"move":"go 20","by":"person"}');
INSERT INTO "entries" VALUES('z2npu6wajnjgczt5suc6',33,'move',NULL,1.79817184783125114436e+09,'{"move":"go 29","by":"bot"}');
INSERT INTO "entries" VALUES('z2npu6wajnjgczt5suc6',34,'move',NULL,1.79817184784085202218e+09,'{"move":"back 24","by":"forced"}');
INSERT INTO "entries" VALUES('z2npu6wajnjgczt5suc6',35,'move','d9c1fb9b8d7aedece85f8dba58bca40a',1.79817184788122701646e+09,'{"move":"go 25","by":"person"}');
INSERT INTO "entries" VALUES('z2npu6wajnjgczt5suc6',36,'move',NULL,1.79817184788122701646e+09,'{"move":"roll 2","by":"chance"}');
INSERT INTO "entries" VALUES('z2npu6wajnjgczt5suc6',37,'move',NULL,1.79817184789109444625e+09,'{"move":"go 32","by":"bot"}');
INSERT INTO "entries" VALUES('z2npu6wajnjgczt5suc6',38,'move','3d5309b58180ee1601cc141aee9951ee',1.79817184791260933872e+09,'{"move":"go 29","by":"person"}');
INSERT INTO "entries" VALUES('z2npu6wajnjgczt5suc6',39,'move','d9c1fb9b8d7aedece85f8dba58bca40a',1.79817184794303250314e+09,'{"move":"go 28","by":"person"}');
INSERT INTO "entries" VALUES('z2npu6wajnjgczt5suc6',40,'move',NULL,1.79817184795116472243e+09,'{"move":"go 36","by":"bot"}');
INSERT INTO "entries" VALUES('z2npu6wajnjgczt5suc6',41,'move','3d5309b58180ee1601cc141aee9951ee',1.79817184797235798832e+09,'{"move":"go 35","by":"person"}');
INSERT INTO "entries" VALUES('z2npu6wajnjgczt5suc6',42,'move','d9c1fb9b8d7aedece85f8dba58bca40a',1.79817184800299715999e+09,'{"move":"go 34","by":"person"}');
INSERT INTO "entries" VALUES('z2npu6wajnjgczt5suc6',43,'move',NULL,1.79817184800299715999e+09,'{"move":"roll 2","by":"chance"}');
INSERT INTO "entries" VALUES('z2npu6wajnjgczt5suc6',44,'move',NULL,1.79817184800582337373e+09,'{"move":"back 30","by":"bot"}');
INSERT INTO "entries" VALUES('z2npu6wajnjgczt5suc6',45,'move','3d5309b58180ee1601cc141aee9951ee',1.79817184803026199339e+09,'{"move":"go 41","by":"person"}');
INSERT INTO "entries" VALUES('z2npu6wajnjgczt5suc6',46,'move','d9c1fb9b8d7aedece85f8dba58bca40a',1.79817184806714057921e+09,'{"move":"go 35","by":"person"}');
INSERT INTO "entries" VALUES('z2npu6wajnjgczt5suc6',47,'move',NULL,1.79817184807549381255e+09,'{"move":"go 36","by":"bot"}');
INSERT INTO "entries" VALUES('z2npu6wajnjgczt5suc6',48,'move','3d5309b58180ee1601cc141aee9951ee',1.79817184810141587249e+09,'{"move":"back 37","by":"person"}');
INSERT INTO "entries" VALUES('z2npu6wajnjgczt5suc6',49,'move','d9c1fb9b8d7aedece85f8dba58bca40a',1.798171848137291193e+09,'{"move":"go 39","by":"person"}');
INSERT INTO "entries" VALUES('z2npu6wajnjgczt5suc6',50,'move',NULL,1.798171848137291193e+09,'{"move":"roll 4","by":"chance"}');
INSERT INTO "entries" VALUES('z2npu6wajnjgczt5suc6',51,'move','d9c1fb9b8d7aedece85f8dba58bca40a',1.79817184817022442814e+09,'{"move":"take","by":"person"}');
INSERT INTO "entries" VALUES('z2npu6wajnjgczt5suc6',52,'move',NULL,1.79817184817388176919e+09,'{"move":"go 42","by":"bot"}');
INSERT INTO "entries" VALUES('z2npu6wajnjgczt5suc6',53,'move','3d5309b58180ee1601cc141aee9951ee',1.79817184820286273959e+09,'{"move":"back 30","by":"person"}');
INSERT INTO "entries" VALUES('z2npu6wajnjgczt5suc6',54,'move','d9c1fb9b8d7aedece85f8dba58bca40a',1.79817184823318672185e+09,'{"move":"go 41","by":"person"}');
INSERT INTO "entries" VALUES('z2npu6wajnjgczt5suc6',55,'move',NULL,1.79817184824072241787e+09,'{"move":"eat","by":"forced"}');
INSERT INTO "entries" VALUES('z2npu6wajnjgczt5suc6',56,'move','3d5309b58180ee1601cc141aee9951ee',1.79817184827314567562e+09,'{"move":"go 36","by":"person"}');
INSERT INTO "entries" VALUES('z2npu6wajnjgczt5suc6',57,'move','d9c1fb9b8d7aedece85f8dba58bca40a',1.79817184831531143188e+09,'{"move":"back 37","by":"person"}');
INSERT INTO "entries" VALUES('z2npu6wajnjgczt5suc6',58,'move',NULL,1.79817184833629918096e+09,'{"move":"go 49","by":"bot"}');
INSERT INTO "entries" VALUES('z2npu6wajnjgczt5suc6',59,'move','3d5309b58180ee1601cc141aee9951ee',1.79817184837536406518e+09,'{"move":"go 41","by":"person"}');
INSERT INTO "entries" VALUES('z2npu6wajnjgczt5suc6',60,'move','d9c1fb9b8d7aedece85f8dba58bca40a',1.79817184840871572499e+09,'{"move":"go 42","by":"person"}');
INSERT INTO "entries" VALUES('z2npu6wajnjgczt5suc6',61,'move',NULL,1.79817184842352485651e+09,'{"move":"go 57","by":"bot"}');
INSERT INTO "entries" VALUES('z2npu6wajnjgczt5suc6',62,'move','3d5309b58180ee1601cc141aee9951ee',1.79817184845474338527e+09,'{"move":"back 37","by":"person"}');
INSERT INTO "entries" VALUES('z2npu6wajnjgczt5suc6',63,'move',NULL,1.79817184846060299872e+09,'{"move":"eat","by":"forced"}');
INSERT INTO "entries" VALUES('z2npu6wajnjgczt5suc6',64,'move',NULL,1.79817184847543668751e+09,'{"move":"eat","by":"forced"}');
INSERT INTO "entries" VALUES('z2npu6wajnjgczt5suc6',65,'move','3d5309b58180ee1601cc141aee9951ee',1.79817184853205299377e+09,'{"move":"go 39","by":"person"}');
INSERT INTO "entries" VALUES('z2npu6wajnjgczt5suc6',66,'move',NULL,1.79817184853205299377e+09,'{"move":"roll 5","by":"chance"}');
INSERT INTO "entries" VALUES('z2npu6wajnjgczt5suc6',67,'move','d9c1fb9b8d7aedece85f8dba58bca40a',1.79817184857855224613e+09,'{"move":"go 54","by":"person"}');
INSERT INTO "entries" VALUES('z2npu6wajnjgczt5suc6',68,'move',NULL,1798171848.58756,'{"move":"back 56","by":"bot"}');
INSERT INTO "entries" VALUES('z2npu6wajnjgczt5suc6',69,'move','3d5309b58180ee1601cc141aee9951ee',1.79817184862530183792e+09,'{"move":"go 42","by":"person"}');
INSERT INTO "entries" VALUES('z2npu6wajnjgczt5suc6',70,'move','d9c1fb9b8d7aedece85f8dba58bca40a',1.79817184867584776877e+09,'{"move":"go 57","by":"person"}');
INSERT INTO "entries" VALUES('z2npu6wajnjgczt5suc6',71,'move',NULL,1.79817184868493509285e+09,'{"move":"go 58","by":"bot"}');
INSERT INTO "entries" VALUES('z2npu6wajnjgczt5suc6',72,'move',NULL,1.79817184868493509285e+09,'{"move":"roll 2","by":"chance"}');
INSERT INTO "entries" VALUES('z2npu6wajnjgczt5suc6',73,'move',NULL,1.79817184871066808697e+09,'{"move":"eat","by":"forced"}');
INSERT INTO "entries" VALUES('z2npu6wajnjgczt5suc6',74,'move',NULL,1.7981718487188029289e+09,'{"move":"eat","by":"forced"}');
INSERT INTO "entries" VALUES('z2npu6wajnjgczt5suc6',75,'move',NULL,1.79817184872311282154e+09,'{"move":"take","by":"bot"}');
INSERT INTO "entries" VALUES('z2npu6wajnjgczt5suc6',76,'move','3d5309b58180ee1601cc141aee9951ee',1.79817184875930619241e+09,'{"move":"go 47","by":"person"}');
INSERT INTO "entries" VALUES('z2npu6wajnjgczt5suc6',77,'move','d9c1fb9b8d7aedece85f8dba58bca40a',1.79817184880354070659e+09,'{"move":"home","by":"person"}');
INSERT INTO "entries" VALUES('z2npu6wajnjgczt5suc6',78,'move',NULL,1.79817184918434309955e+09,'{"move":"go 57","by":"bot"}');
INSERT INTO "entries" VALUES('z2npu6wajnjgczt5suc6',79,'move','3d5309b58180ee1601cc141aee9951ee',1.79817184921717429166e+09,'{"move":"home","by":"person"}');
INSERT INTO "entries" VALUES('z2npu6wajnjgczt5suc6',80,'rematch','3d5309b58180ee1601cc141aee9951ee',1.79817184923349404328e+09,'{"table":"mj7cftts33f2s6qd49ny"}');
INSERT INTO "entries" VALUES('mj7cftts33f2s6qd49ny',1,'created','3d5309b58180ee1601cc141aee9951ee',1.79817184923349404328e+09,'{"name":"민지","game":"hare-tortoise","rules":1,"settings":{"shuffle":false,"auto_forced":true,"turn_seconds":600},"seats":[{"person":"d9c1fb9b8d7aedece85f8dba58bca40a","name":"Ben","bot":null,"character":null,"wins":1},{"person":null,"name":null,"bot":"greedy","character":9,"wins":0},{"person":"3d5309b58180ee1601cc141aee9951ee","name":"민지","bot":null,"character":null,"wins":0}],"options":{"lettuce":"rank","stuck":"tortoise","finish":"home"},"host":"3d5309b58180ee1601cc141aee9951ee","games_played":1}');
INSERT INTO "entries" VALUES('mj7cftts33f2s6qd49ny',2,'started','3d5309b58180ee1601cc141aee9951ee',1.79817184923349404328e+09,'{"order":[0,1,2]}');
INSERT INTO "entries" VALUES('7n7h9ben5nbtz975qphx',1,'created','3d5309b58180ee1601cc141aee9951ee',1.7981718492517828941e+09,'{"name":"민지","game":"gearworks","rules":1,"settings":{"shuffle":false,"auto_forced":false,"turn_seconds":null},"seats":[{"person":"3d5309b58180ee1601cc141aee9951ee","name":"민지","bot":null,"character":null,"wins":0},{"person":null,"name":null,"bot":null,"character":null,"wins":0},{"person":null,"name":null,"bot":"level2","character":3,"wins":0}],"options":{"grid":"full","tinkerers":["designer","none","painter"]},"host":"3d5309b58180ee1601cc141aee9951ee","games_played":0}');
INSERT INTO "entries" VALUES('7n7h9ben5nbtz975qphx',2,'seated','d9c1fb9b8d7aedece85f8dba58bca40a',1798171849.27212,'{"seat":1,"holder":{"person":"d9c1fb9b8d7aedece85f8dba58bca40a","name":"Ben","bot":null,"character":null,"wins":0},"why":"joined"}');
INSERT INTO "entries" VALUES('7n7h9ben5nbtz975qphx',3,'started','3d5309b58180ee1601cc141aee9951ee',1.79817184928152918816e+09,'{"order":[0,1,2]}');
INSERT INTO "entries" VALUES('7n7h9ben5nbtz975qphx',4,'move',NULL,1.79817184928152918816e+09,'{"move":"card 6y","by":"chance"}');
INSERT INTO "entries" VALUES('7n7h9ben5nbtz975qphx',5,'move',NULL,1.79817184928152918816e+09,'{"move":"card 4g","by":"chance"}');
INSERT INTO "entries" VALUES('7n7h9ben5nbtz975qphx',6,'move',NULL,1.79817184928152918816e+09,'{"move":"card 3y","by":"chance"}');
INSERT INTO "entries" VALUES('7n7h9ben5nbtz975qphx',7,'move',NULL,1.79817184928152918816e+09,'{"move":"card 6g","by":"chance"}');
INSERT INTO "entries" VALUES('7n7h9ben5nbtz975qphx',8,'move',NULL,1.79817184928152918816e+09,'{"move":"card 3r","by":"chance"}');
INSERT INTO "entries" VALUES('7n7h9ben5nbtz975qphx',9,'move',NULL,1.79817184928152918816e+09,'{"move":"card 1s","by":"chance"}');
INSERT INTO "entries" VALUES('7n7h9ben5nbtz975qphx',10,'move',NULL,1.79817184928152918816e+09,'{"move":"card 2s","by":"chance"}');
INSERT INTO "entries" VALUES('7n7h9ben5nbtz975qphx',11,'move',NULL,1.79817184928152918816e+09,'{"move":"card 8r","by":"chance"}');
INSERT INTO "entries" VALUES('7n7h9ben5nbtz975qphx',12,'move',NULL,1.79817184928152918816e+09,'{"move":"card 3g","by":"chance"}');
INSERT INTO "entries" VALUES('7n7h9ben5nbtz975qphx',13,'move',NULL,1.79817184928152918816e+09,'{"move":"card 3b","by":"chance"}');
INSERT INTO "entries" VALUES('7n7h9ben5nbtz975qphx',14,'move',NULL,1.79817184928152918816e+09,'{"move":"card 1r","by":"chance"}');
INSERT INTO "entries" VALUES('7n7h9ben5nbtz975qphx',15,'move',NULL,1.79817184928152918816e+09,'{"move":"card 1y","by":"chance"}');
INSERT INTO "entries" VALUES('7n7h9ben5nbtz975qphx',16,'move',NULL,1.79817184928152918816e+09,'{"move":"card 5g","by":"chance"}');
INSERT INTO "entries" VALUES('7n7h9ben5nbtz975qphx',17,'move',NULL,1.79817184928152918816e+09,'{"move":"card 5b","by":"chance"}');
INSERT INTO "entries" VALUES('7n7h9ben5nbtz975qphx',18,'move',NULL,1.79817184928152918816e+09,'{"move":"card 9s","by":"chance"}');
INSERT INTO "entries" VALUES('7n7h9ben5nbtz975qphx',19,'move',NULL,1.79817184928152918816e+09,'{"move":"card 2b","by":"chance"}');
INSERT INTO "entries" VALUES('7n7h9ben5nbtz975qphx',20,'move',NULL,1.79817184928152918816e+09,'{"move":"card 9g","by":"chance"}');
INSERT INTO "entries" VALUES('7n7h9ben5nbtz975qphx',21,'move',NULL,1.79817184928152918816e+09,'{"move":"card 3s","by":"chance"}');
INSERT INTO "entries" VALUES('7n7h9ben5nbtz975qphx',22,'move',NULL,1.79817184928152918816e+09,'{"move":"card 5r","by":"chance"}');
INSERT INTO "entries" VALUES('7n7h9ben5nbtz975qphx',23,'move',NULL,1.79817184928152918816e+09,'{"move":"plan C+3","by":"chance"}');
INSERT INTO "entries" VALUES('7n7h9ben5nbtz975qphx',24,'move',NULL,1.79817184928152918816e+09,'{"move":"plan B+3","by":"chance"}');
INSERT INTO "entries" VALUES('7n7h9ben5nbtz975qphx',25,'move',NULL,1.79817184928152918816e+09,'{"move":"plan E+4","by":"chance"}');
INSERT INTO "entries" VALUES('7n7h9ben5nbtz975qphx',26,'move','3d5309b58180ee1601cc141aee9951ee',1.79817184933303618431e+09,'{"move":"play 5b C3","by":"person"}');
INSERT INTO "entries" VALUES('7n7h9ben5nbtz975qphx',27,'move','3d5309b58180ee1601cc141aee9951ee',1.79817184935931706425e+09,'{"move":"buy card","by":"person"}');
INSERT INTO "entries" VALUES('7n7h9ben5nbtz975qphx',28,'move',NULL,1.79817184935931706425e+09,'{"move":"card 8b","by":"chance"}');
INSERT INTO "entries" VALUES('7n7h9ben5nbtz975qphx',29,'move','3d5309b58180ee1601cc141aee9951ee',1.79817184939951944357e+09,'{"move":"end","by":"person"}');
INSERT INTO "entries" VALUES('7n7h9ben5nbtz975qphx',30,'move','d9c1fb9b8d7aedece85f8dba58bca40a',1.79817184944333505625e+09,'{"move":"play 1s B3","by":"person"}');
INSERT INTO "entries" VALUES('7n7h9ben5nbtz975qphx',31,'move','d9c1fb9b8d7aedece85f8dba58bca40a',1.79817184947982263562e+09,'{"move":"buy card","by":"person"}');
INSERT INTO "entries" VALUES('7n7h9ben5nbtz975qphx',32,'move',NULL,1.79817184947982263562e+09,'{"move":"card 8g","by":"chance"}');
INSERT INTO "entries" VALUES('7n7h9ben5nbtz975qphx',33,'move','d9c1fb9b8d7aedece85f8dba58bca40a',1.79817184951991438862e+09,'{"move":"buy card","by":"person"}');
INSERT INTO "entries" VALUES('7n7h9ben5nbtz975qphx',34,'move',NULL,1.79817184951991438862e+09,'{"move":"card 4y","by":"chance"}');
INSERT INTO "entries" VALUES('7n7h9ben5nbtz975qphx',35,'move','d9c1fb9b8d7aedece85f8dba58bca40a',1.79817184955991673468e+09,'{"move":"end","by":"person"}');
INSERT INTO "entries" VALUES('7n7h9ben5nbtz975qphx',36,'move',NULL,1.7981718495770823955e+09,'{"move":"play 3b E4","by":"bot"}');
INSERT INTO "entries" VALUES('7n7h9ben5nbtz975qphx',37,'move',NULL,1.79817184958365440363e+09,'{"move":"buy card","by":"bot"}');
INSERT INTO "entries" VALUES('7n7h9ben5nbtz975qphx',38,'move',NULL,1.79817184958365440363e+09,'{"move":"card 9b","by":"chance"}');
INSERT INTO "entries" VALUES('7n7h9ben5nbtz975qphx',39,'move',NULL,1.79817184960439586634e+09,'{"move":"buy card","by":"bot"}');
INSERT INTO "entries" VALUES('7n7h9ben5nbtz975qphx',40,'move',NULL,1.79817184960439586634e+09,'{"move":"card 6s","by":"chance"}');
INSERT INTO "entries" VALUES('7n7h9ben5nbtz975qphx',41,'move',NULL,1.79817184961087775233e+09,'{"move":"end","by":"bot"}');
INSERT INTO "entries" VALUES('7n7h9ben5nbtz975qphx',42,'move','3d5309b58180ee1601cc141aee9951ee',1.79817184965758872033e+09,'{"move":"play 1r A3","by":"person"}');
INSERT INTO "entries" VALUES('7n7h9ben5nbtz975qphx',43,'move','3d5309b58180ee1601cc141aee9951ee',1.79817184970639586455e+09,'{"move":"buy plan free","by":"person"}');
INSERT INTO "entries" VALUES('7n7h9ben5nbtz975qphx',44,'move',NULL,1.79817184970639586455e+09,'{"move":"plan A+1","by":"chance"}');
INSERT INTO "entries" VALUES('7n7h9ben5nbtz975qphx',45,'asked','3ae3e83fe4a266b8b8d3a5470f926879',1.79817184973572921757e+09,'{"kind":"claim","name":"Cho","seat":1,"holder":"d9c1fb9b8d7aedece85f8dba58bca40a"}');
INSERT INTO "entries" VALUES('7n7h9ben5nbtz975qphx',46,'agreed','3d5309b58180ee1601cc141aee9951ee',1.79817184975548481941e+09,'{"vote":45}');
INSERT INTO "entries" VALUES('7n7h9ben5nbtz975qphx',47,'closed',NULL,1.79817184975548481941e+09,'{"vote":45,"why":"carried"}');
INSERT INTO "entries" VALUES('7n7h9ben5nbtz975qphx',48,'transferred',NULL,1.79817184975548481941e+09,'{"old":"d9c1fb9b8d7aedece85f8dba58bca40a","new":"3ae3e83fe4a266b8b8d3a5470f926879","why":"claimed"}');
INSERT INTO "entries" VALUES('7n7h9ben5nbtz975qphx',49,'chat','3ae3e83fe4a266b8b8d3a5470f926879',1.79817184977579045289e+09,'{"seat":1,"name":"Ben","text":"I''m back; 다시 왔어요"}');
INSERT INTO "entries" VALUES('7n7h9ben5nbtz975qphx',50,'reacted','3d5309b58180ee1601cc141aee9951ee',1.79817184979179811479e+09,'{"seat":0,"name":"민지","reaction":"clap"}');
INSERT INTO "entries" VALUES('7n7h9ben5nbtz975qphx',51,'asked','d9c1fb9b8d7aedece85f8dba58bca40a',1.79817184983483409886e+09,'{"kind":"claim","name":"Ben","seat":0,"holder":"3d5309b58180ee1601cc141aee9951ee"}');
INSERT INTO "entries" VALUES('6ghjpe8nz5xr9gjivkmd',1,'created','3d5309b58180ee1601cc141aee9951ee',1.79817184985104608534e+09,'{"name":"민지","game":"hare-tortoise","rules":1,"settings":{"shuffle":false,"auto_forced":false,"turn_seconds":null},"seats":[{"person":"3d5309b58180ee1601cc141aee9951ee","name":"민지","bot":null,"character":null,"wins":0},{"person":null,"name":null,"bot":null,"character":null,"wins":0}],"options":{"lettuce":"flat","stuck":"tortoise","finish":"home"},"host":"3d5309b58180ee1601cc141aee9951ee","games_played":0}');
INSERT INTO "entries" VALUES('6ghjpe8nz5xr9gjivkmd',2,'seated','d9c1fb9b8d7aedece85f8dba58bca40a',1.79817184987551903722e+09,'{"seat":1,"holder":{"person":"d9c1fb9b8d7aedece85f8dba58bca40a","name":"Ben","bot":null,"character":null,"wins":0},"why":"joined"}');
INSERT INTO "entries" VALUES('6ghjpe8nz5xr9gjivkmd',3,'seated','3d5309b58180ee1601cc141aee9951ee',1.79817184989459037777e+09,'{"seat":0,"holder":{"person":null,"name":null,"bot":null,"character":null,"wins":0},"why":"left"}');
INSERT INTO "entries" VALUES('6ghjpe8nz5xr9gjivkmd',4,'host',NULL,1.79817184989459037777e+09,'{"seat":1}');
INSERT INTO "entries" VALUES('6ghjpe8nz5xr9gjivkmd',5,'seated','d9c1fb9b8d7aedece85f8dba58bca40a',1.79817184991125226015e+09,'{"seat":0,"holder":{"person":null,"name":null,"bot":"random","character":5,"wins":0},"why":"joined"}');
INSERT INTO "entries" VALUES('6ghjpe8nz5xr9gjivkmd',6,'stopped','d9c1fb9b8d7aedece85f8dba58bca40a',1.79817184993058013916e+09,'{"why":"ended"}');
INSERT INTO "entries" VALUES('3p2hhdu4r9xkvdwvy8h7',1,'created','3d5309b58180ee1601cc141aee9951ee',1.79817184993920397761e+09,'{"name":"민지","game":"gearworks","rules":1,"settings":{"shuffle":true,"auto_forced":false,"turn_seconds":null},"seats":[{"person":null,"name":null,"bot":null,"character":null,"wins":0},{"person":"3d5309b58180ee1601cc141aee9951ee","name":"민지","bot":null,"character":null,"wins":0}],"options":{"grid":"full","tinkerers":["painter","grinder"]},"host":"3d5309b58180ee1601cc141aee9951ee","games_played":0}');
INSERT INTO "entries" VALUES('u5hemf47xzuihypqwigu',1,'created','3d5309b58180ee1601cc141aee9951ee',1.79817185021664857863e+09,'{"name":"민지","game":"hare-tortoise","rules":1,"settings":{"shuffle":false,"auto_forced":false,"turn_seconds":null},"seats":[{"person":"3d5309b58180ee1601cc141aee9951ee","name":"민지","bot":null,"character":null,"wins":0,"hints":null},{"person":null,"name":null,"bot":"greedy","character":2,"wins":0,"hints":null}],"options":{"lettuce":"flat","stuck":"tortoise","finish":"home"},"host":"3d5309b58180ee1601cc141aee9951ee","games_played":0}');
INSERT INTO "entries" VALUES('u5hemf47xzuihypqwigu',2,'hints_set','3d5309b58180ee1601cc141aee9951ee',1.79817185042649793627e+09,'{"seat":0,"allowed":true}');
INSERT INTO "entries" VALUES('u5hemf47xzuihypqwigu',3,'started','3d5309b58180ee1601cc141aee9951ee',1.79817185043796873094e+09,'{"order":[0,1]}');
INSERT INTO "entries" VALUES('u5hemf47xzuihypqwigu',4,'hinted','3d5309b58180ee1601cc141aee9951ee',1.79817185087843656532e+09,'{"seat":0}');
INSERT INTO "entries" VALUES('u5hemf47xzuihypqwigu',5,'move','3d5309b58180ee1601cc141aee9951ee',1.7981718509020671844e+09,'{"move":"go 7","by":"person"}');
INSERT INTO "entries" VALUES('u5hemf47xzuihypqwigu',6,'move',NULL,1.79817185090828180315e+09,'{"move":"go 6","by":"bot"}');
INSERT INTO "entries" VALUES('u5hemf47xzuihypqwigu',7,'move',NULL,1.79817185090828180315e+09,'{"move":"roll 1","by":"chance"}');
INSERT INTO "entries" VALUES('u5hemf47xzuihypqwigu',8,'move','3d5309b58180ee1601cc141aee9951ee',1.79817185092275285719e+09,'{"move":"go 12","by":"person"}');
INSERT INTO "entries" VALUES('u5hemf47xzuihypqwigu',9,'move',NULL,1.7981718509314761162e+09,'{"move":"go 8","by":"bot"}');
INSERT INTO "entries" VALUES('u5hemf47xzuihypqwigu',10,'move','3d5309b58180ee1601cc141aee9951ee',1.79817185094737386707e+09,'{"move":"go 18","by":"person"}');
INSERT INTO "entries" VALUES('u5hemf47xzuihypqwigu',11,'move',NULL,1.79817185095174455642e+09,'{"move":"go 17","by":"bot"}');
INSERT INTO "entries" VALUES('u5hemf47xzuihypqwigu',12,'move','3d5309b58180ee1601cc141aee9951ee',1.79817185097230482094e+09,'{"move":"go 22","by":"person"}');
INSERT INTO "entries" VALUES('u5hemf47xzuihypqwigu',13,'move',NULL,1.79817185098350286486e+09,'{"move":"go 20","by":"bot"}');
INSERT INTO "entries" VALUES('u5hemf47xzuihypqwigu',14,'move','3d5309b58180ee1601cc141aee9951ee',1.79817185100017642974e+09,'{"move":"eat","by":"automatic"}');
INSERT INTO "entries" VALUES('u5hemf47xzuihypqwigu',15,'move',NULL,1.7981718510075707435e+09,'{"move":"go 26","by":"bot"}');
INSERT INTO "entries" VALUES('u5hemf47xzuihypqwigu',16,'move','3d5309b58180ee1601cc141aee9951ee',1.79817185102877283089e+09,'{"move":"go 23","by":"person"}');
INSERT INTO "entries" VALUES('u5hemf47xzuihypqwigu',17,'move',NULL,1.79817185103609895706e+09,'{"move":"go 29","by":"bot"}');
INSERT INTO "entries" VALUES('u5hemf47xzuihypqwigu',18,'move','3d5309b58180ee1601cc141aee9951ee',1.79817185106830263133e+09,'{"move":"go 25","by":"person"}');
INSERT INTO "entries" VALUES('u5hemf47xzuihypqwigu',19,'move',NULL,1.79817185106830263133e+09,'{"move":"roll 4","by":"chance"}');
INSERT INTO "entries" VALUES('u5hemf47xzuihypqwigu',20,'move','3d5309b58180ee1601cc141aee9951ee',1.79817185109200811379e+09,'{"move":"take","by":"person"}');
INSERT INTO "entries" VALUES('u5hemf47xzuihypqwigu',21,'move',NULL,1.79817185110033559802e+09,'{"move":"back 24","by":"bot"}');
INSERT INTO "entries" VALUES('u5hemf47xzuihypqwigu',22,'move','3d5309b58180ee1601cc141aee9951ee',1.79817185111708593373e+09,'{"move":"go 29","by":"person"}');
INSERT INTO "entries" VALUES('u5hemf47xzuihypqwigu',23,'move',NULL,1.79817185112748384478e+09,'{"move":"go 32","by":"bot"}');
INSERT INTO "entries" VALUES('u5hemf47xzuihypqwigu',24,'move','3d5309b58180ee1601cc141aee9951ee',1.79817185114823293689e+09,'{"move":"back 24","by":"person"}');
INSERT INTO "entries" VALUES('u5hemf47xzuihypqwigu',25,'move',NULL,1.79817185115529108046e+09,'{"move":"go 36","by":"bot"}');
INSERT INTO "entries" VALUES('u5hemf47xzuihypqwigu',26,'move','3d5309b58180ee1601cc141aee9951ee',1.79817185117276763916e+09,'{"move":"go 29","by":"person"}');
INSERT INTO "entries" VALUES('u5hemf47xzuihypqwigu',27,'move',NULL,1.79817185118349313734e+09,'{"move":"back 30","by":"bot"}');
INSERT INTO "entries" VALUES('u5hemf47xzuihypqwigu',28,'move','3d5309b58180ee1601cc141aee9951ee',1.79817185120142221453e+09,'{"move":"go 36","by":"person"}');
INSERT INTO "entries" VALUES('u5hemf47xzuihypqwigu',29,'move',NULL,1.79817185121154499054e+09,'{"move":"go 38","by":"bot"}');
INSERT INTO "entries" VALUES('u5hemf47xzuihypqwigu',30,'move','3d5309b58180ee1601cc141aee9951ee',1.79817185123510694501e+09,'{"move":"go 42","by":"person"}');
INSERT INTO "entries" VALUES('u5hemf47xzuihypqwigu',31,'move',NULL,1.7981718512474856377e+09,'{"move":"go 39","by":"bot"}');
INSERT INTO "entries" VALUES('u5hemf47xzuihypqwigu',32,'move',NULL,1.7981718512474856377e+09,'{"move":"roll 1","by":"chance"}');
INSERT INTO "entries" VALUES('u5hemf47xzuihypqwigu',33,'move','3d5309b58180ee1601cc141aee9951ee',1.79817185126897716518e+09,'{"move":"eat","by":"automatic"}');
INSERT INTO "entries" VALUES('u5hemf47xzuihypqwigu',34,'move',NULL,1.79817185127879285815e+09,'{"move":"go 40","by":"bot"}');
INSERT INTO "entries" VALUES('u5hemf47xzuihypqwigu',35,'move','3d5309b58180ee1601cc141aee9951ee',1.79817185129537153247e+09,'{"move":"go 47","by":"person"}');
INSERT INTO "entries" VALUES('u5hemf47xzuihypqwigu',36,'move',NULL,1.79817185130352258683e+09,'{"move":"go 42","by":"bot"}');
INSERT INTO "entries" VALUES('u5hemf47xzuihypqwigu',37,'move','3d5309b58180ee1601cc141aee9951ee',1.79817185132728338237e+09,'{"move":"go 52","by":"person"}');
INSERT INTO "entries" VALUES('u5hemf47xzuihypqwigu',38,'move',NULL,1.79817185133116483686e+09,'{"move":"eat","by":"forced"}');
INSERT INTO "entries" VALUES('u5hemf47xzuihypqwigu',39,'move','3d5309b58180ee1601cc141aee9951ee',1.79817185135676813122e+09,'{"move":"go 57","by":"person"}');
INSERT INTO "entries" VALUES('u5hemf47xzuihypqwigu',40,'move',NULL,1.79817185136748075484e+09,'{"move":"back 37","by":"bot"}');
INSERT INTO "entries" VALUES('u5hemf47xzuihypqwigu',41,'move','3d5309b58180ee1601cc141aee9951ee',1.79817185138850116734e+09,'{"move":"eat","by":"automatic"}');
INSERT INTO "entries" VALUES('u5hemf47xzuihypqwigu',42,'move',NULL,1.79817185139570093156e+09,'{"move":"go 42","by":"bot"}');
INSERT INTO "entries" VALUES('u5hemf47xzuihypqwigu',43,'move','3d5309b58180ee1601cc141aee9951ee',1.79817185141664552692e+09,'{"move":"home","by":"person"}');
CREATE TABLE handovers (
	digest VARCHAR(64) NOT NULL, 
	person_id VARCHAR(32) NOT NULL, 
	table_id VARCHAR(32) NOT NULL, 
	expires_at DOUBLE NOT NULL, 
	PRIMARY KEY (digest), 
	FOREIGN KEY(person_id) REFERENCES people (id), 
	FOREIGN KEY(table_id) REFERENCES tables (id)
);
CREATE TABLE people (
	id VARCHAR(32) NOT NULL, 
	name TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "people" VALUES('3d5309b58180ee1601cc141aee9951ee','민지',1.79817124432982802396e+09);
INSERT INTO "people" VALUES('d9c1fb9b8d7aedece85f8dba58bca40a','Ben',1.79817124435764050488e+09);
INSERT INTO "people" VALUES('3ae3e83fe4a266b8b8d3a5470f926879','Cho',1.79817124437510681149e+09);
CREATE TABLE pulse (
	id INTEGER NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "pulse" VALUES(1,1.7981718532591791153e+09);
CREATE TABLE reviews (
	digest VARCHAR(64) NOT NULL, 
	record TEXT NOT NULL, 
	review JSON NOT NULL, 
	asked_at DOUBLE NOT NULL, 
	leased_until DOUBLE, 
	PRIMARY KEY (digest)
);
INSERT INTO "reviews" VALUES('d2ef415e11f0b9436ca107a2b7a2cb86b3bb30f8f3b7e699e86226932db44a79','Game: hare-tortoise
Rules: 1
Players: 2
Options: lettuce=flat, stuck=tortoise, finish=home

go 7
go 6
roll 1
go 12
go 8
go 18
go 17
go 22
go 20
eat
go 26
go 23
go 29
go 25
roll 4
take
back 24
go 29
go 32
back 24
go 36
go 29
back 30
go 36
go 38
go 42
go 39
roll 1
eat
go 40
go 47
go 42
go 52
eat
go 57
back 37
eat
go 42
home
','{"game":"hare-tortoise","players":["Player 1","Player 2"],"graph":[{"index":0,"chances":[52.6,47.4]},{"index":1,"chances":[48.2,51.8]},{"index":3,"chances":[69.7,30.3]},{"index":4,"chances":[36.8,63.2]},{"index":5,"chances":[36.5,63.5]},{"index":6,"chances":[33.0,67.0]},{"index":7,"chances":[42.3,57.7]},{"index":8,"chances":[57.5,42.5]},{"index":9,"chances":[59.9,40.1]},{"index":10,"chances":[59.9,40.1]},{"index":11,"chances":[90.2,9.8]},{"index":12,"chances":[90.3,9.7]},{"index":13,"chances":[89.1,10.9]},{"index":15,"chances":[82.2,17.8]},{"index":16,"chances":[82.2,17.8]},{"index":17,"chances":[82.2,17.8]},{"index":18,"chances":[82.3,17.7]},{"index":19,"chances":[95.0,5.0]},{"index":20,"chances":[95.0,5.0]},{"index":21,"chances":[99.4,0.6]},{"index":22,"chances":[98.0,2.0]},{"index":23,"chances":[97.8,2.2]},{"index":24,"chances":[97.7,2.3]},{"index":25,"chances":[100.0,0.0]},{"index":26,"chances":[100.0,0.0]},{"index":28,"chances":[100.0,0.0]},{"index":29,"chances":[100.0,0.0]},{"index":30,"chances":[100.0,0.0]},{"index":31,"chances":[100.0,0.0]},{"index":32,"chances":[100.0,0.0]},{"index":33,"chances":[100.0,0.0]},{"index":34,"chances":[100.0,0.0]},{"index":35,"chances":[100.0,0.0]},{"index":36,"chances":[100.0,0.0]},{"index":37,"chances":[100.0,0.0]},{"index":38,"chances":[100.0,0.0]},{"index":39,"chances":[100.0,0.0]}],"luck":[{"index":2,"swings":[11.6,-11.6]},{"index":14,"swings":[-0.9,0.9]},{"index":27,"swings":[0.6,-0.6]}],"pending":[],"decisions":[{"index":0,"seat":0,"move":"go 7","best":"go 3","chance":49.2,"best_chance":53.4,"loss":4.3,"noise":1.8,"verdict":"good"},{"index":1,"seat":1,"move":"go 6","best":"go 3","chance":43.4,"best_chance":50.7,"loss":7.3,"noise":2.4,"verdict":"inaccuracy"},{"index":3,"seat":0,"move":"go 12","best":"go 10","chance":33.6,"best_chance":67.0,"loss":33.3,"noise":4.6,"verdict":"blunder"},{"index":4,"seat":1,"move":"go 8","best":"go 8","chance":58.2,"best_chance":58.2,"loss":0.0,"noise":0.0,"verdict":"best"},{"index":5,"seat":0,"move":"go 18","best":"go 16","chance":28.2,"best_chance":33.9,"loss":5.7,"noise":2.6,"verdict":"inaccuracy"},{"index":6,"seat":1,"move":"go 17","best":"go 10","chance":55.5,"best_chance":71.9,"loss":16.4,"noise":4.1,"verdict":"blunder"},{"index":7,"seat":0,"move":"go 22","best":"go 22","chance":51.8,"best_chance":51.8,"loss":0.0,"noise":0.0,"verdict":"best"},{"index":8,"seat":1,"move":"go 20","best":"go 23","chance":43.2,"best_chance":45.2,"loss":1.9,"noise":5.1,"verdict":"good"},{"index":10,"seat":1,"move":"go 26","best":"back 19","chance":9.2,"best_chance":43.3,"loss":34.1,"noise":4.0,"verdict":"blunder"},{"index":11,"seat":0,"move":"go 23","best":"go 23","chance":88.3,"best_chance":88.3,"loss":0.0,"noise":0.0,"verdict":"best"},{"index":12,"seat":1,"move":"go 29","best":"go 29","chance":12.7,"best_chance":12.7,"loss":0.0,"noise":0.0,"verdict":"best"},{"index":13,"seat":0,"move":"go 25","best":"back 19","chance":80.0,"best_chance":91.0,"loss":10.9,"noise":2.5,"verdict":"mistake"},{"index":15,"seat":0,"move":"take","best":"take","chance":78.8,"best_chance":78.8,"loss":0.0,"noise":0.0,"verdict":"best"},{"index":16,"seat":1,"move":"back 24","best":"back 24","chance":20.8,"best_chance":20.8,"loss":0.0,"noise":0.0,"verdict":"best"},{"index":17,"seat":0,"move":"go 29","best":"go 29","chance":80.6,"best_chance":80.6,"loss":0.0,"noise":0.0,"verdict":"best"},{"index":18,"seat":1,"move":"go 32","best":"go 25","chance":7.9,"best_chance":17.9,"loss":10.0,"noise":1.6,"verdict":"mistake"},{"index":19,"seat":0,"move":"back 24","best":"back 24","chance":91.6,"best_chance":91.6,"loss":0.0,"noise":0.0,"verdict":"best"},{"index":20,"seat":1,"move":"go 36","best":"go 34","chance":7.4,"best_chance":9.0,"loss":1.7,"noise":1.5,"verdict":"good"},{"index":21,"seat":0,"move":"go 29","best":"go 29","chance":93.8,"best_chance":93.8,"loss":0.0,"noise":0.0,"verdict":"best"},{"index":22,"seat":1,"move":"back 30","best":"back 30","chance":7.2,"best_chance":7.2,"loss":0.0,"noise":0.0,"verdict":"best"},{"index":23,"seat":0,"move":"go 36","best":"go 36","chance":94.8,"best_chance":94.8,"loss":0.0,"noise":0.0,"verdict":"best"},{"index":24,"seat":1,"move":"go 38","best":"go 34","chance":0.1,"best_chance":3.5,"loss":3.4,"noise":0.7,"verdict":"good"},{"index":25,"seat":0,"move":"go 42","best":"go 42","chance":98.6,"best_chance":98.6,"loss":0.0,"noise":0.0,"verdict":"best"},{"index":26,"seat":1,"move":"go 39","best":"back 37","chance":0.8,"best_chance":0.1,"loss":0.0,"noise":0.6,"verdict":"good"},{"index":29,"seat":1,"move":"go 40","best":"back 37","chance":0.0,"best_chance":0.0,"loss":0.0,"noise":0.1,"verdict":"good"},{"index":30,"seat":0,"move":"go 47","best":"go 52","chance":99.9,"best_chance":100.0,"loss":0.1,"noise":0.1,"verdict":"good"},{"index":31,"seat":1,"move":"go 42","best":"back 37","chance":0.1,"best_chance":0.1,"loss":0.0,"noise":0.1,"verdict":"good"},{"index":32,"seat":0,"move":"go 52","best":"go 52","chance":100.0,"best_chance":100.0,"loss":0.0,"noise":0.0,"verdict":"best"},{"index":34,"seat":0,"move":"go 57","best":"go 57","chance":100.0,"best_chance":100.0,"loss":0.0,"noise":0.0,"verdict":"best"},{"index":35,"seat":1,"move":"back 37","best":"back 37","chance":0.0,"best_chance":0.0,"loss":0.0,"noise":0.0,"verdict":"best"},{"index":37,"seat":1,"move":"go 42","best":"go 42","chance":0.0,"best_chance":0.0,"loss":0.0,"noise":0.0,"verdict":"best"},{"index":38,"seat":0,"move":"home","best":"home","chance":100.0,"best_chance":100.0,"loss":0.0,"noise":0.0,"verdict":"best"}],"turning_points":[{"index":3,"cause":"decision","seat":0,"swing":-33.3},{"index":6,"cause":"decision","seat":1,"swing":-16.4},{"index":10,"cause":"decision","seat":1,"swing":-34.1}],"seats":[{"start":52.6,"luck":11.3,"decisions":-54.3,"others":90.4,"end":100.0,"mean_loss":3.39,"inaccuracies":1,"mistakes":1,"blunders":1},{"start":47.4,"luck":-11.3,"decisions":-74.8,"others":38.7,"end":0.0,"mean_loss":4.67,"inaccuracies":1,"mistakes":1,"blunders":2}]}',1.79817185229460144036e+09,NULL);
CREATE TABLE seats (
	table_id VARCHAR(32) NOT NULL, 
	seat INTEGER NOT NULL, 
	person_id VARCHAR(32), 
	name TEXT, 
	bot VARCHAR(64), 
	bot_character INTEGER, 
	place INTEGER, 
	PRIMARY KEY (table_id, seat), 
	FOREIGN KEY(table_id) REFERENCES tables (id), 
	FOREIGN KEY(person_id) REFERENCES people (id)
);
INSERT INTO "seats" VALUES('z2npu6wajnjgczt5suc6',0,'3d5309b58180ee1601cc141aee9951ee','민지',NULL,NULL,2);
INSERT INTO "seats" VALUES('z2npu6wajnjgczt5suc6',1,'d9c1fb9b8d7aedece85f8dba58bca40a','Ben',NULL,NULL,1);
INSERT INTO "seats" VALUES('z2npu6wajnjgczt5suc6',2,NULL,NULL,'greedy',9,3);
INSERT INTO "seats" VALUES('mj7cftts33f2s6qd49ny',0,'d9c1fb9b8d7aedece85f8dba58bca40a','Ben',NULL,NULL,NULL);
INSERT INTO "seats" VALUES('mj7cftts33f2s6qd49ny',1,NULL,NULL,'greedy',9,NULL);
INSERT INTO "seats" VALUES('mj7cftts33f2s6qd49ny',2,'3d5309b58180ee1601cc141aee9951ee','민지',NULL,NULL,NULL);
INSERT INTO "seats" VALUES('7n7h9ben5nbtz975qphx',0,'3d5309b58180ee1601cc141aee9951ee','민지',NULL,NULL,NULL);
INSERT INTO "seats" VALUES('7n7h9ben5nbtz975qphx',1,'3ae3e83fe4a266b8b8d3a5470f926879','Ben',NULL,NULL,NULL);
INSERT INTO "seats" VALUES('7n7h9ben5nbtz975qphx',2,NULL,NULL,'level2',3,NULL);
INSERT INTO "seats" VALUES('6ghjpe8nz5xr9gjivkmd',0,NULL,NULL,'random',5,NULL);
INSERT INTO "seats" VALUES('6ghjpe8nz5xr9gjivkmd',1,'d9c1fb9b8d7aedece85f8dba58bca40a','Ben',NULL,NULL,NULL);
INSERT INTO "seats" VALUES('3p2hhdu4r9xkvdwvy8h7',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('3p2hhdu4r9xkvdwvy8h7',1,'3d5309b58180ee1601cc141aee9951ee','민지',NULL,NULL,NULL);
INSERT INTO "seats" VALUES('u5hemf47xzuihypqwigu',0,'3d5309b58180ee1601cc141aee9951ee','민지',NULL,NULL,1);
INSERT INTO "seats" VALUES('u5hemf47xzuihypqwigu',1,NULL,NULL,'greedy',2,2);
CREATE TABLE servers (
	id VARCHAR(32) NOT NULL, 
	seen_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE tables (
	id VARCHAR(32) NOT NULL, 
	game VARCHAR(64) NOT NULL, 
	version INTEGER NOT NULL, 
	rev INTEGER NOT NULL, 
	status VARCHAR(16) NOT NULL, 
	turn INTEGER, 
	waits_on VARCHAR(16), 
	deadline DOUBLE, 
	leased_until DOUBLE NOT NULL, 
	orders JSON NOT NULL, 
	created_at DOUBLE NOT NULL, 
	updated_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('z2npu6wajnjgczt5suc6','hare-tortoise',80,80,'over',NULL,NULL,NULL,0.0,'{}',1.79817124440929436684e+09,1.79817184923349404328e+09);
INSERT INTO "tables" VALUES('mj7cftts33f2s6qd49ny','hare-tortoise',3,2,'playing',0,'person',1.79817244988903784759e+09,0.0,'{}',1.79817184923349404328e+09,1.79817184923349404328e+09);
INSERT INTO "tables" VALUES('7n7h9ben5nbtz975qphx','gearworks',51,51,'playing',0,'person',NULL,0.0,'{"1":{"stage":"play 1","moves":["pass"],"repeat":true}}',1.7981718492517828941e+09,1.79817184983483409886e+09);
INSERT INTO "tables" VALUES('6ghjpe8nz5xr9gjivkmd','hare-tortoise',6,6,'over',NULL,NULL,NULL,0.0,'{}',1.79817184985104608534e+09,1.79817184993058013916e+09);
INSERT INTO "tables" VALUES('3p2hhdu4r9xkvdwvy8h7','gearworks',1,1,'waiting',NULL,NULL,NULL,0.0,'{}',1.79817184993920397761e+09,1.79817184993920397761e+09);
INSERT INTO "tables" VALUES('u5hemf47xzuihypqwigu','hare-tortoise',40,43,'over',NULL,NULL,NULL,0.0,'{}',1.79817185021664857863e+09,1.79817185141664552692e+09);
CREATE INDEX ix_credentials_person_id ON credentials (person_id);
CREATE INDEX ix_tables_clock ON tables (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX ix_tables_server ON tables (leased_until) WHERE waits_on = 'server';
CREATE INDEX ix_tables_waiting ON tables (updated_at) WHERE status = 'waiting';
CREATE INDEX ix_seats_person_id ON seats (person_id);
CREATE INDEX ix_reviews_leased_until ON reviews (leased_until);
CREATE INDEX ix_attendance_server_id ON attendance (server_id);
COMMIT;
