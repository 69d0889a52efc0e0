#include<stdio.h>
#include<stdlib.h>
#include<time.h>

int A[8],V[8],T[8];
int *listas[3];
int p1=1,p2=1,e1,e2;

int **asignarPosicionElementos();
int LanzarDado();
int generarEstado();
void mostrarElemento(int pos,int **c);
int recogerElemento(int est,int pos,int **c);
void mostrarMensaje(int jugador);
float calcularRiqueza(int armas,int viveres,int tesoros);

int main(){
	int vis1[57]={0},vis2[57]={0};
	int a1=0,v1=0,t1=0,a2=0,v2=0,t2=0;
	int dado,r,ronda=1,fin=0;
	int **c;
	float riq1,riq2;
	srand(time(0));
	c=asignarPosicionElementos();
	printf("\t\tJUEGO ACUMULA-TESOROS\n");
	do{
		printf("\n######## Ronda %d ########\n",ronda);
		//primer jugador
		printf("Jugador 1, pulse ENTER...");
		getchar();
		dado=LanzarDado();
		printf("\nEl jugador 1 obtuvo %d en el dado\n",dado);
		e1=generarEstado();
		if(p1+dado>50){
			printf("No avanza, le faltan solo %d\n",50-p1);
		}
		else if(vis2[p1+dado]==1 && t1>0){
			p1=p1+dado;
			t1--;
			printf("Casilla visitada. Avanza dejando un tesoro\n");
		}
		else if(vis2[p1+dado]==1){
			p1=p1+dado-10;
			if(p1<1){p1=1;}
			printf("Casilla visitada. Retrocede\n");
		}
		else{
			p1=p1+dado;
			vis1[p1]=1;
			printf("Avanza\n");
			mostrarElemento(p1,c);
			r=recogerElemento(e1,p1,c);
			if(r==1){a1++;printf("Toma el arma\n");}
			if(r==2){v1++;printf("Toma los viveres\n");}
			if(r==3){t1++;printf("Toma el tesoro\n");}
		}
		mostrarMensaje(1);
		if(p1==50){fin=1;}
		else{fin=0;}
		//segundo jugador
		printf("Jugador 2, pulse ENTER...");
		getchar();
		dado=LanzarDado();
		printf("\nEl jugador 2 obtuvo %d en el dado\n",dado);
		e2=generarEstado();
		if(p2+dado>50){
			printf("No avanza, le faltan solo %d\n",50-p2);
		}
		else if(vis1[p2+dado]==1 && t2>0){
			p2=p2+dado;
			t2--;
			printf("Casilla visitada. Avanza dejando un tesoro\n");
		}
		else if(vis1[p2+dado]==1){
			p2=p2+dado-10;
			if(p2<1){p2=1;}
			printf("Casilla visitada. Retrocede\n");
		}
		else{
			p2=p2+dado;
			vis2[p2]=1;
			printf("Avanza\n");
			mostrarElemento(p2,c);
			r=recogerElemento(e2,p2,c);
			if(r==1){a2++;printf("Toma el arma\n");}
			if(r==2){v2++;printf("Toma los viveres\n");}
			if(r==3){t2++;printf("Toma el tesoro\n");}
		}
		mostrarMensaje(2);
		if(p2==50){fin=1;}
		ronda++;
	}while(fin==0);
	riq1=calcularRiqueza(a1,v1,t1);
	riq2=calcularRiqueza(a2,v2,t2);
	printf("\n\tArmas\tViveres\tTesoros\tRiqueza\n");
	printf("Jug 1\t%d\t%d\t%d\t%.1f\n",a1,v1,t1,riq1);
	printf("Jug 2\t%d\t%d\t%d\t%.1f\n",a2,v2,t2,riq2);
	if(riq1>riq2){printf("El ganador es el jugador 1\n");}
	if(riq2>riq1){printf("El ganador es el jugador 2\n");}
	if(riq1==riq2){printf("Empataron\n");}
	return 0;
}

int **asignarPosicionElementos(){
	int n[49],i,j,aux;
	for(i=0;i<49;i++){n[i]=i+2;}
	for(i=48;i>0;i--){
		j=rand()%(i+1);
		aux=n[i];n[i]=n[j];n[j]=aux;
	}
	for(i=0;i<8;i++){A[i]=n[i];V[i]=n[i+8];T[i]=n[i+16];}
	listas[0]=A;listas[1]=V;listas[2]=T;
	return listas;
}
int LanzarDado(){
	return (rand()%6)+1;
}
int generarEstado(){
	return (rand()%3+1)*(-1);
}
void mostrarElemento(int pos,int **c){
	int i;
	for(i=0;i<8;i++){
		if(c[0][i]==pos){printf("Hay un arma\n");return;}
		if(c[1][i]==pos){printf("Hay viveres\n");return;}
		if(c[2][i]==pos){printf("Hay un tesoro\n");return;}
	}
	printf("No hay elemento\n");
}
int recogerElemento(int est,int pos,int **c){
	int i,f=abs(est);
	for(i=0;i<8;i++){
		if(c[f-1][i]==pos){c[f-1][i]=0;return f;}
	}
	return 0;
}
void mostrarMensaje(int jugador){
	int p=p1,e=e1;
	if(jugador==2){p=p2;e=e2;}
	switch(e){
		case -1:printf("Esta en la posicion %d con fortaleza\n",p);break;
		case -2:printf("Esta en la posicion %d con hambre\n",p);break;
		case -3:printf("Esta en la posicion %d como super-heroe\n",p);break;
	}
}
float calcularRiqueza(int armas,int viveres,int tesoros){
	return ((float)armas/2+1)*100+0.5*viveres+tesoros;
}
