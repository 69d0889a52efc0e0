#include<stdio.h>
#include<stdlib.h>
#include<time.h>
//PROYECTO ACUMULA TESOROS
int coleccion[3][8];
int p1=1,p2=1,e1,e2;
int a1=0,v1=0,t1=0,a2=0,v2=0,t2=0;
int paso1[60],paso2[60];
char n1[100],n2[100];

void asignarPosicionElementos(){
int i,k,x,repetido;
i=0;
while(i<8){
	x=2+rand()%49;
	repetido=0;
	for(k=0;k<8;k++){ if(coleccion[0][k]==x) repetido=1; }
	if(repetido==0){ coleccion[0][i]=x; i++; }
}
i=0;
while(i<8){
	x=2+rand()%49;
	repetido=0;
	for(k=0;k<8;k++){ if(coleccion[0][k]==x||coleccion[1][k]==x) repetido=1; }
	if(repetido==0){ coleccion[1][i]=x; i++; }
}
i=0;
while(i<8){
	x=2+rand()%49;
	repetido=0;
	for(k=0;k<8;k++){ if(coleccion[0][k]==x||coleccion[1][k]==x||coleccion[2][k]==x) repetido=1; }
	if(repetido==0){ coleccion[2][i]=x; i++; }
}
}
int LanzarDado(){
int d;
d=1+rand()%6;
return d;
}
int generarEstado(){
int x=rand()%3;
if(x==0) return -1;
if(x==1) return -2;
return -3;
}
void mostrarElemento(int posicion,int c[3][8]){
int k;
for(k=0;k<8;k++){
	if(c[0][k]==posicion){ printf("Ves un ARMA tirada\n"); return; }
	if(c[1][k]==posicion){ printf("Ves unos VIVERES\n"); return; }
	if(c[2][k]==posicion){ printf("Ves un TESORO brillando\n"); return; }
}
printf("No se ve nada por aqui\n");
}
int recogerElemento(int estado,int posicion,int c[3][8]){
int k;
for(k=0;k<8;k++){
	if(c[0][k]==posicion&&estado==-1){ c[0][k]=-1; return 1; }
	if(c[1][k]==posicion&&estado==-2){ c[1][k]=-1; return 2; }
	if(c[2][k]==posicion&&estado==-3){ c[2][k]=-1; return 3; }
}
return 0;
}
void mostrarMensaje(int jugador){
if(jugador==1){
	printf("%s tu posision es %d y tu estado es %d ",n1,p1,e1);
	if(e1==-1) printf("(FORTALEZA)\n");
	if(e1==-2) printf("(HAMBRE)\n");
	if(e1==-3) printf("(SUPERHEROE)\n");
}else{
	printf("%s tu posision es %d y tu estado es %d ",n2,p2,e2);
	if(e2==-1) printf("(FORTALEZA)\n");
	if(e2==-2) printf("(HAMBRE)\n");
	if(e2==-3) printf("(SUPERHEROE)\n");
}
}
float calcularRiqueza(int armas,int viveres,int tesoros){
float r;
r=((float)armas/2+1)*100;
r=r+0.5*viveres;
r=r+tesoros;
return r;
}
int main(){
int dado,op,cogio,ronda=1;
float riq1,riq2;
srand(time(NULL));
printf("\t\tACUMULA-TESOROS\n\n");
printf("Nombre del primer jugador (sin espacios): ");
scanf("%s",n1);
printf("Nombre del segundo jugador (sin espacios): ");
scanf("%s",n2);
asignarPosicionElementos();
while(1){
	printf("\n########## RONDA %d ##########\n",ronda);
	printf("Es el turno de %s\n",n1);
	dado=LanzarDado();
	printf("Sacaste %d en el dado\n",dado);
	if(p1+dado<=50){
		p1=p1+dado;
		e1=generarEstado();
		if(paso2[p1]==1){
			printf("Caiste en la %d y tu rival ya estubo ahi\n",p1);
			op=2;
			if(t1>0){
				printf("1. Dar un tesoro\n2. Retroceder 10 metros\nElija: ");
				scanf("%d",&op);
			}
			if(op==1){
				t1--;
				printf("Diste un tesoro y te quedas\n");
			}else{
				if(p1>10) p1=p1-10; else p1=1;
				printf("Retrosedes :(\n");
			}
			mostrarMensaje(1);
		}else{
			printf("Avansas :)\n");
			paso1[p1]=1;
			mostrarMensaje(1);
			mostrarElemento(p1,coleccion);
			cogio=recogerElemento(e1,p1,coleccion);
			if(cogio==1){ a1++; printf("Cogiste el arma, ya tienes %d\n",a1); }
			if(cogio==2){ v1++; printf("Cogiste los viveres, ya tienes %d\n",v1); }
			if(cogio==3){ t1++; printf("Cogiste el tesoro, ya tienes %d\n",t1); }
		}
	}else{
		printf("Muy alto, sigues en la %d\n",p1);
	}
	if(p1==50) break;

	printf("\nEs el turno de %s\n",n2);
	dado=LanzarDado();
	printf("Sacaste %d en el dado\n",dado);
	if(p2+dado<=50){
		p2=p2+dado;
		e2=generarEstado();
		if(paso1[p2]==1){
			printf("Caiste en la %d y tu rival ya estubo ahi\n",p2);
			op=2;
			if(t2>0){
				printf("1. Dar un tesoro\n2. Retroceder 10 metros\nElija: ");
				scanf("%d",&op);
			}
			if(op==1){
				t2--;
				printf("Diste un tesoro y te quedas\n");
			}else{
				if(p2>10) p2=p2-10; else p2=1;
				printf("Retrosedes :(\n");
			}
			mostrarMensaje(2);
		}else{
			printf("Avansas :)\n");
			paso2[p2]=1;
			mostrarMensaje(2);
			mostrarElemento(p2,coleccion);
			cogio=recogerElemento(e2,p2,coleccion);
			if(cogio==1){ a2++; printf("Cogiste el arma, ya tienes %d\n",a2); }
			if(cogio==2){ v2++; printf("Cogiste los viveres, ya tienes %d\n",v2); }
			if(cogio==3){ t2++; printf("Cogiste el tesoro, ya tienes %d\n",t2); }
		}
	}else{
		printf("Muy alto, sigues en la %d\n",p2);
	}
	if(p2==50) break;
	ronda++;
}
riq1=calcularRiqueza(a1,v1,t1);
riq2=calcularRiqueza(a2,v2,t2);
printf("\nTERMINO EL JUEGO\n");
printf("La riqueza de %s es %f\n",n1,riq1);
printf("La riqueza de %s es %f\n",n2,riq2);
if(riq1>riq2) printf("%s ES EL CAMPEON\n",n1);
if(riq2>riq1) printf("%s ES EL CAMPEON\n",n2);
if(riq1==riq2) printf("EMPATARON\n");
return 0;
}
