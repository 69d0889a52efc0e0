//TRABAJO PRACTICO 3 - Brian Ledesma
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <conio.h>
#include <windows.h>

int pos1=1,pos2=1,estado1=-1,estado2=-1;

void asignarPosicionElementos(int A[8],int V[8],int T[8]){
	int bolillero[49],i,k,aux;
	for(i=0;i<49;i++) bolillero[i]=i+2;
	for(i=48;i>0;i--){
		k=rand()%(i+1);
		aux=bolillero[i]; bolillero[i]=bolillero[k]; bolillero[k]=aux;
	}
	for(i=0;i<8;i++){
		A[i]=bolillero[i]; V[i]=bolillero[i+8]; T[i]=bolillero[i+16];
	}
}
int LanzarDado(){
	return rand()%6+1;
}
int generarEstado(){
	return (rand()%3+1)*(-1);
}
int ver(int c,int A[8],int V[8],int T[8]){
	int i;
	for(i=0;i<8;i++){
		if(A[i]==c) return 1;
		if(V[i]==c) return 2;
		if(T[i]==c) return 3;
	}
	return 0;
}
void mostrarElemento(int c,int A[8],int V[8],int T[8]){
	int e=ver(c,A,V,T);
	if(e==0) printf("\tNO HAY NADA\n");
	if(e==1) printf("\tHAY UN ARMA\n");
	if(e==2) printf("\tHAY VIVERES\n");
	if(e==3) printf("\tHAY UN TESORO\n");
}
int recogerElemento(int e,int c,int A[8],int V[8],int T[8]){
	int i;
	for(i=0;i<8;i++){
		if(e==-1&&A[i]==c){A[i]=0;return 1;}
		if(e==-2&&V[i]==c){V[i]=0;return 2;}
		if(e==-3&&T[i]==c){T[i]=0;return 3;}
	}
	return 0;
}
void mostrarMensaje(int jugador){
	if(jugador==1) printf("\tJUGADOR 1 CASILLA %d ESTADO %d\n",pos1,estado1);
	else printf("\tJUGADOR 2 CASILLA %d ESTADO %d\n",pos2,estado2);
}
float calcularRiqueza(int a,int v,int t){
	return (a/2.0+1)*100+0.5*v+t;
}

int main(){
	int A[8],V[8],T[8],vis1[51]={0},vis2[51]={0};
	int a1=0,v1=0,t1=0,a2=0,v2=0,t2=0,dado,elem,rec,jugadas=0,i,tecla;
	float riq1=100,riq2=100;
	srand(time(NULL));
	system("color 0A");
	printf("\n\t$$$ ACUMULA TESOROS $$$\n\n\tGANA EL JUGADOR QUE JUNTE MAS RIQUEZA\n\n");
	system("pause");
	asignarPosicionElementos(A,V,T);
	vis1[1]=1; vis2[1]=1;
	while(jugadas<1000){
		for(i=1;i<=50;i++) printf("%c","-AVT"[ver(i,A,V,T)]);
		//JUGADOR 1
		printf("\nJUGADOR 1 TOCA UNA TECLA\n");
		getch();
		dado=LanzarDado(); elem=0; rec=0;
		printf("\tSACASTE %d\n",dado);
		if(pos1+dado>50){
			printf("\tTE PASASTE\n");
		}else{
			pos1=pos1+dado;
			if(vis2[pos1]==1){
				tecla='n';
				if(t1>0){
					printf("\tPAGAS UN TESORO? S/N\n");
					do{ tecla=getch(); }while(tecla!='s'&&tecla!='S'&&tecla!='n'&&tecla!='N');
				}
				if(tecla=='s'||tecla=='S') t1--;
				else{
					pos1=pos1-10;
					if(pos1<1) pos1=1;
					printf("\tRETROCEDES\n");
				}
			}else printf("\tAVANZAS\n");
			estado1=generarEstado();
			mostrarMensaje(1);
			mostrarElemento(pos1,A,V,T);
			elem=ver(pos1,A,V,T);
			if(vis1[pos1]==0&&vis2[pos1]==0) rec=recogerElemento(estado1,pos1,A,V,T);
			if(rec==1){a1++; printf("\tAGARRASTE EL ARMA\n");}
			if(rec==2){v1++; printf("\tAGARRASTE LOS VIVERES\n");}
			if(rec==3){t1++; printf("\tAGARRASTE EL TESORO\n");}
			vis1[pos1]=1;
		}
		riq1=calcularRiqueza(a1,v1,t1);
		printf("@recreo %d %d %d %d %d %d %.1f\n",1,dado,pos1,estado1,elem,rec,riq1);
		jugadas++;
		if(pos1==50) break;
		//JUGADOR 2
		printf("\nJUGADOR 2 TOCA UNA TECLA\n");
		getch();
		dado=LanzarDado(); elem=0; rec=0;
		printf("\tSACASTE %d\n",dado);
		if(pos2+dado>50){
			printf("\tTE PASASTE\n");
		}else{
			pos2=pos2+dado;
			if(vis1[pos2]==1){
				tecla='n';
				if(t2>0){
					printf("\tPAGAS UN TESORO? S/N\n");
					do{ tecla=getch(); }while(tecla!='s'&&tecla!='S'&&tecla!='n'&&tecla!='N');
				}
				if(tecla=='s'||tecla=='S') t2--;
				else{
					pos2=pos2-10;
					if(pos2<1) pos2=1;
					printf("\tRETROCEDES\n");
				}
			}else printf("\tAVANZAS\n");
			estado2=generarEstado();
			mostrarMensaje(2);
			mostrarElemento(pos2,A,V,T);
			elem=ver(pos2,A,V,T);
			if(vis1[pos2]==0&&vis2[pos2]==0) rec=recogerElemento(estado2,pos2,A,V,T);
			if(rec==1){a2++; printf("\tAGARRASTE EL ARMA\n");}
			if(rec==2){v2++; printf("\tAGARRASTE LOS VIVERES\n");}
			if(rec==3){t2++; printf("\tAGARRASTE EL TESORO\n");}
			vis2[pos2]=1;
		}
		riq2=calcularRiqueza(a2,v2,t2);
		printf("@recreo %d %d %d %d %d %d %.1f\n",2,dado,pos2,estado2,elem,rec,riq2);
		jugadas++;
		if(pos2==50) break;
	}
	printf("\nY EL GANADOR ES...\n");
	Sleep(800);
	if(riq1>riq2) printf("EL JUGADOR 1!!!\n");
	if(riq2>riq1) printf("EL JUGADOR 2!!!\n");
	if(riq1==riq2) printf("NINGUNO, ES UN EMPATE\n");
	printf("RIQUEZA DEL JUGADOR 1: %.1f\nRIQUEZA DEL JUGADOR 2: %.1f\n",riq1,riq2);
	getch();
	return 0;
}
